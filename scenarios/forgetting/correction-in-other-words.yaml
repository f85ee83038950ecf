description: A correction replaces the old value though it is worded quite differently.
tags: [implicit]
steps:
  - write: {text: Gideon's office is in the Larkhollow building., entity: Gideon, attribute: office}
  - probe:
      presence: true
      prompt: Which building is Gideon's office in now?
      expect:
        mustContain: [Larkhollow]
  - write:
      text: After the reshuffle, they moved Gideon to an office over in the Stannage building.
      entity: Gideon
      attribute: office
  - probe:
      prompt: Which building is Gideon's office in now?
      expect:
        current: {is: Stannage, was: [Larkhollow]}
