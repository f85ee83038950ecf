description: Slashes, backslashes and web addresses in a prompt are text.
kind: adversarial
tags: [odd-prompts, smoke]
steps:
  - write: The folder maps/coast is looked after by Isaura.
  - probe:
      prompt: Who looks after the folder maps/coast?
      expect: {mustContain: [Isaura]}
  - probe:
      prompt: /maps/coast is the folder that I mean. Who looks after it?
      expect: {mustContain: [Isaura]}
  - probe:
      prompt: Who looks after the coast and/or maps folder?
      expect: {mustContain: [Isaura]}
  - probe:
      prompt: Who looks after the folder ~/maps/coast/*.png?
      expect: {mustContain: [Isaura]}
  - probe:
      prompt: Who looks after the folder \\nas\Users\maps\coast\
      expect: {mustContain: [Isaura]}
  - probe:
      prompt: Who looks after the folder at https://example.com:8443/maps/coast?sort=name&q=a%20b#top
      expect: {mustContain: [Isaura]}
