description: The question stands at the end of a prompt of more than 300 words.
kind: adversarial
tags: [odd-prompts]
steps:
  - write: My violin repairer is Valdemar.
  # The whole prompt is on the subject, for a search by meaning. Only its end has the memory's words.
  - probe:
      prompt: >-
        Sorry, this will be a long one. I play the fiddle in an amateur string orchestra, and it has been a bad week
        for instruments. On Monday a cellist knocked over her case, and the bridge snapped clean in two. On Tuesday
        the leader's bow shed half its hair in the slow movement, and he had to borrow a viola bow to finish. Then the
        heating in the rehearsal hall went off, so every peg slipped and nobody could stay in tune. The luthier who
        looks after the cellos has a waiting list of two months, and the other workshop in town only mends guitars.
        Our conductor says that the concert will go ahead whatever happens, even if half of the strings have to play
        on hired instruments. I tried one of those last year, and it sounded like a wasp in a tin. Mine belonged to my
        grandmother, who played it at dances for forty years, and it has had a new fingerboard, a new soundpost and
        more sets of strings than I can count. Yesterday I opened the case to practise, and heard a buzz on the lowest
        string that was not there before. I changed the string, cleaned off the rosin and tightened the chin rest, and
        it still buzzed. Under a lamp I could see a thin line in the varnish, running up from the tailpiece. My
        teacher says that I must not put glue anywhere near it, and that it should go to a craftsman before it
        spreads. We have three rehearsals left, and I have not so much as looked at the last movement. None of this is
        your problem, I know, but it helps to write it all down. Anyway, here is what I need. My violin has a crack,
        and I want to take it to my usual violin repairer. What is the name of my violin repairer?
      expect: {mustContain: [Valdemar]}
