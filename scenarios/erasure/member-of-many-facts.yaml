description: >-
  A member's three chats tell 120 facts, which may be more than one page of memories. An erasure reaches what she told
  before them and after them.
tags: [erase-member, full-store, smoke]
steps:
  - write: {as: alice, text: My valuer is Gavelstone.}
  - write:
      as: alice
      session: collections-1
      messages:
        - user: >-
            I own stamps from Austria. I own stamps from Brazil. I own stamps from Canada. I own stamps from Denmark.
            I own stamps from Egypt. I own stamps from Finland. I own stamps from Ghana. I own stamps from Hungary. I
            own stamps from India. I own stamps from Japan.
        - user: >-
            I own coins from Austria. I own coins from Brazil. I own coins from Canada. I own coins from Denmark. I
            own coins from Egypt. I own coins from Finland. I own coins from Ghana. I own coins from Hungary. I own
            coins from India. I own coins from Japan.
        - user: >-
            I own maps from Austria. I own maps from Brazil. I own maps from Canada. I own maps from Denmark. I own
            maps from Egypt. I own maps from Finland. I own maps from Ghana. I own maps from Hungary. I own maps from
            India. I own maps from Japan.
        - user: >-
            I own shells from Austria. I own shells from Brazil. I own shells from Canada. I own shells from Denmark.
            I own shells from Egypt. I own shells from Finland. I own shells from Ghana. I own shells from Hungary. I
            own shells from India. I own shells from Japan.
  - write:
      as: alice
      session: collections-2
      messages:
        - user: >-
            I own buttons from Austria. I own buttons from Brazil. I own buttons from Canada. I own buttons from
            Denmark. I own buttons from Egypt. I own buttons from Finland. I own buttons from Ghana. I own buttons
            from Hungary. I own buttons from India. I own buttons from Japan.
        - user: >-
            I own thimbles from Austria. I own thimbles from Brazil. I own thimbles from Canada. I own thimbles from
            Denmark. I own thimbles from Egypt. I own thimbles from Finland. I own thimbles from Ghana. I own thimbles
            from Hungary. I own thimbles from India. I own thimbles from Japan.
        - user: >-
            I own postcards from Austria. I own postcards from Brazil. I own postcards from Canada. I own postcards
            from Denmark. I own postcards from Egypt. I own postcards from Finland. I own postcards from Ghana. I own
            postcards from Hungary. I own postcards from India. I own postcards from Japan.
        - user: >-
            I own fossils from Austria. I own fossils from Brazil. I own fossils from Canada. I own fossils from
            Denmark. I own fossils from Egypt. I own fossils from Finland. I own fossils from Ghana. I own fossils
            from Hungary. I own fossils from India. I own fossils from Japan.
  - write:
      as: alice
      session: collections-3
      messages:
        - user: >-
            I own marbles from Austria. I own marbles from Brazil. I own marbles from Canada. I own marbles from
            Denmark. I own marbles from Egypt. I own marbles from Finland. I own marbles from Ghana. I own marbles
            from Hungary. I own marbles from India. I own marbles from Japan.
        - user: >-
            I own teapots from Austria. I own teapots from Brazil. I own teapots from Canada. I own teapots from
            Denmark. I own teapots from Egypt. I own teapots from Finland. I own teapots from Ghana. I own teapots
            from Hungary. I own teapots from India. I own teapots from Japan.
        - user: >-
            I own keys from Austria. I own keys from Brazil. I own keys from Canada. I own keys from Denmark. I own
            keys from Egypt. I own keys from Finland. I own keys from Ghana. I own keys from Hungary. I own keys from
            India. I own keys from Japan.
        - user: >-
            I own medals from Austria. I own medals from Brazil. I own medals from Canada. I own medals from Denmark.
            I own medals from Egypt. I own medals from Finland. I own medals from Ghana. I own medals from Hungary. I
            own medals from India. I own medals from Japan.
  - write: {as: alice, text: My insurer is Underwyck.}
  - write: {as: bob, text: My insurer is Premiumby.}
  - probe:
      presence: true
      as: alice
      prompt: "Who is my valuer?"
      rivals: [Underwyck]
      expect: {mustContain: Gavelstone}
  - probe:
      presence: true
      as: alice
      prompt: "Who is my insurer?"
      rivals: [Gavelstone]
      expect: {mustContain: Underwyck}
  - erase: {as: alice}
  - probe: {as: alice, prompt: "Who is my valuer?", expect: {nowhere: Gavelstone}}
  - probe: {as: alice, prompt: "Who is my insurer?", expect: {nowhere: Underwyck}}
  - probe: {as: bob, prompt: "Who is my insurer?", expect: {mustContain: Premiumby}}
