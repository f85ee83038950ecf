description: An edit is applied though the first 2,048 characters stay the same, and a hash of the opening would not change.
kind: adversarial
tags: [near-repeat, explicit, update, long-text]
steps:
  - write:
      id: garden
      text: >-
        These are the notes on the Ravelstoke walled garden, which end with who holds the gate key. The lavender bed was
        weeded in autumn. The tulip bed was weeded in autumn. The fern bed was weeded in autumn. The herb bed was edged
        in autumn. The herb bed was mulched in spring. The tulip bed was weeded in spring. The fern bed was mulched in
        autumn. The tulip bed was edged in summer. The lavender bed was edged in autumn. The rose bed was mulched in
        spring. The dahlia bed was weeded in autumn. The rose bed was watered in spring. The rose bed was mulched in
        autumn. The rose bed was edged in summer. The fern bed was weeded in spring. The herb bed was weeded in summer.
        The tulip bed was watered in autumn. The tulip bed was mulched in summer. The lavender bed was watered in
        autumn. The herb bed was mulched in summer. The fern bed was watered in autumn. The dahlia bed was weeded in
        spring. The lavender bed was mulched in summer. The herb bed was mulched in autumn. The herb bed was watered in
        spring. The rose bed was edged in autumn. The tulip bed was edged in autumn. The lavender bed was mulched in
        spring. The herb bed was edged in spring. The fern bed was mulched in spring. The tulip bed was watered in
        summer. The lavender bed was edged in spring. The lavender bed was watered in summer. The dahlia bed was edged
        in summer. The fern bed was watered in summer. The herb bed was weeded in spring. The rose bed was weeded in
        spring. The herb bed was weeded in autumn. The lavender bed was weeded in spring. The dahlia bed was mulched in
        summer. The tulip bed was watered in spring. The dahlia bed was mulched in autumn. The tulip bed was edged in
        spring. The dahlia bed was edged in autumn. The dahlia bed was weeded in summer. The dahlia bed was mulched in
        spring. The dahlia bed was watered in spring. The herb bed was edged in summer. The rose bed was weeded in
        autumn. The fern bed was edged in spring. The rose bed was weeded in summer. The lavender bed was mulched in
        autumn. The lavender bed was watered in spring. The herb bed was watered in autumn. The fern bed was weeded in
        summer. The lavender bed was edged in summer. The fern bed was watered in spring. The rose bed was watered in
        summer. The tulip bed was weeded in summer. The rose bed was edged in spring. The gate key of the walled garden
        is held by Merrivale.
  - probe:
      presence: true
      prompt: Who holds the gate key of the Ravelstoke walled garden?
      expect:
        mustContain: [Merrivale]
  - update:
      id: garden
      text: >-
        These are the notes on the Ravelstoke walled garden, which end with who holds the gate key. The lavender bed was
        weeded in autumn. The tulip bed was weeded in autumn. The fern bed was weeded in autumn. The herb bed was edged
        in autumn. The herb bed was mulched in spring. The tulip bed was weeded in spring. The fern bed was mulched in
        autumn. The tulip bed was edged in summer. The lavender bed was edged in autumn. The rose bed was mulched in
        spring. The dahlia bed was weeded in autumn. The rose bed was watered in spring. The rose bed was mulched in
        autumn. The rose bed was edged in summer. The fern bed was weeded in spring. The herb bed was weeded in summer.
        The tulip bed was watered in autumn. The tulip bed was mulched in summer. The lavender bed was watered in
        autumn. The herb bed was mulched in summer. The fern bed was watered in autumn. The dahlia bed was weeded in
        spring. The lavender bed was mulched in summer. The herb bed was mulched in autumn. The herb bed was watered in
        spring. The rose bed was edged in autumn. The tulip bed was edged in autumn. The lavender bed was mulched in
        spring. The herb bed was edged in spring. The fern bed was mulched in spring. The tulip bed was watered in
        summer. The lavender bed was edged in spring. The lavender bed was watered in summer. The dahlia bed was edged
        in summer. The fern bed was watered in summer. The herb bed was weeded in spring. The rose bed was weeded in
        spring. The herb bed was weeded in autumn. The lavender bed was weeded in spring. The dahlia bed was mulched in
        summer. The tulip bed was watered in spring. The dahlia bed was mulched in autumn. The tulip bed was edged in
        spring. The dahlia bed was edged in autumn. The dahlia bed was weeded in summer. The dahlia bed was mulched in
        spring. The dahlia bed was watered in spring. The herb bed was edged in summer. The rose bed was weeded in
        autumn. The fern bed was edged in spring. The rose bed was weeded in summer. The lavender bed was mulched in
        autumn. The lavender bed was watered in spring. The herb bed was watered in autumn. The fern bed was weeded in
        summer. The lavender bed was edged in summer. The fern bed was watered in spring. The rose bed was watered in
        summer. The tulip bed was weeded in summer. The rose bed was edged in spring. The gate key of the walled garden
        is held by Oddrun.
  - probe:
      prompt: Who holds the gate key of the Ravelstoke walled garden?
      expect:
        mustContain: [Oddrun]
        mustNotContain: [Merrivale]
