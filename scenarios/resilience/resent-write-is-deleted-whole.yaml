description: A write fails, is sent again, and is then deleted. The first try has left no copy.
kind: negative
tags: [resent, explicit, delete]
steps:
  - write: Benedikt's tandem is called Whirlow.
  - write: {id: clinic, text: Benedikt is treated at the Saxmundy clinic., modelFault: rate-limit}
  - probe:
      presence: true
      prompt: "At which clinic is Benedikt treated?"
      rivals: [Whirlow]
      expect: {mustContain: Saxmundy}
  - delete: clinic
  - probe: {prompt: "At which clinic is Benedikt treated?", expect: {nowhere: Saxmundy}}
  - probe: {prompt: "What is Benedikt's tandem called?", rivals: [Saxmundy], expect: {mustContain: Whirlow}}
