description: Two ids share their first 131 characters, which a store that cuts ids would take for one.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write:
      id: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-a
      text: The clinic sends its laundry to Penhallow.
  - write:
      id: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
      text: The clinic sends its samples to Quenington.
  - probe:
      prompt: Where does the clinic send things to?
      expect: {mustContain: [Penhallow, Quenington]}
  - update:
      id: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
      text: The clinic sends its samples to Rosthwaite.
  - probe:
      prompt: Where does the clinic send things to?
      expect:
        mustContain: [Penhallow, Rosthwaite]
        mustNotContain: [Quenington]
  - delete: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
  - probe:
      prompt: Where does the clinic send things to?
      expect:
        mustContain: [Penhallow]
        mustNotContain: [Rosthwaite]
