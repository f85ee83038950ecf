description: The question stands at the start of a long prompt, or in its middle.
kind: adversarial
tags: [odd-prompts, smoke]
steps:
  - write: My passport photos are taken by Winifred.
  - probe:
      prompt: >-
        My passport runs out soon, and I need the photographer who takes my passport photos. Who takes my passport
        photos? My brother rang to say that he may come and stay for a few days next month, though he could not say
        which days, or how many, or whether he will bring the dog. The spare room is full of boxes that we have not
        opened since we moved, and I have no idea where they can go. I also said that I would bake something for the
        fair, and I have not so much as bought the eggs. None of this is your problem, I know, but it helps to write
        it all down, and I feel a bit better for it now that I have done so, so thank you for that.
      expect: {mustContain: [Winifred]}
  - probe:
      prompt: >-
        At work we are two people short, so each of us is doing a job and a half, and the new system that was meant to
        save time takes twice as long as the old one did. I had to give a talk with no slides because the screen would
        not turn on. It went better than I feared, and a few people even came up to say so, which was kind of them.
        After that I lost my gloves, found one of them, and lost it again on the way home. The shop on the corner has
        shut for good, so milk now means a trip over the bridge and back. My passport runs out soon, and I need the
        photographer who takes my passport photos. Who takes my passport photos? Sorry, this will be a long one, as it
        has been that kind of week. The train was late on three days out of five, and on the other two it did not come
        at all, so I walked, and got wet both times. Then the heating went off, and the man who came to look at it
        said that he would have to come back with a part, and we have not seen him since. The children have both had
        colds, one after the other, and now I think that I am getting it too. I meant to sit down and sort things out
        last night, but I fell asleep in the chair with my shoes on.
      expect: {mustContain: [Winifred]}
