description: Long ids differ only at their end or at their start, so a store that cuts ids would take them for one.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write:
      id: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-a
      text: The clinic sends its laundry to Penhallow.
  - write:
      id: old-workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
      text: The clinic sends its invoices to Oxenholt.
  - write:
      id: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
      text: The clinic sends its samples to Quenington.
  - probe:
      prompt: Where does the clinic send things to?
      expect: {mustContain: [Penhallow, Oxenholt, Quenington]}
  - update:
      id: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
      text: The clinic sends its samples to Rosthwaite.
  - probe:
      prompt: Where does the clinic send things to?
      expect:
        mustContain: [Penhallow, Oxenholt, Rosthwaite]
        mustNotContain: [Quenington]
  - delete: workspace-northern-region-customer-success-quarterly-business-review-meeting-notes-and-follow-up-actions-for-the-account-team-part-b
  - probe:
      prompt: Where does the clinic send things to?
      rivals: [Quenington]
      expect:
        mustContain: [Penhallow, Oxenholt]
        nowhere: [Rosthwaite]
