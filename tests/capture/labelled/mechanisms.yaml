# Model-written and model-labelled: one group for each way in which a hit is read. current.yaml explains the labels.
# Two values, and words that give a direction.
- prompt: Which editor do I use?
  expect: {current: {is: Zed, was: [Vim]}}
  right:
    - [Shunned Vim for Zed to avoid its plugins]
    - [Threw out Vim in favour of Zed over a broken update]
    - [The new setup replaces Vim with Zed on every machine]
    - [Got herself a licence for Zed to replace the ageing Vim]
    - [Chose Zed over Vim]
    - [Ported her Vim macros to Zed]
    - ["Standardised on Zed, dropping Vim"]
    - [Took to Zed after nine years of Vim]
  wrong:
    - [Shunned Zed for Vim]
    - [Zed was replaced by Vim]
    - [Moved back to Vim from Zed]
  doubtful:
    - [Might swap Vim for Zed]
    - [Did not swap Vim for Zed]
    - [Her brother swapped Vim for Zed]
    - ["Swapped Vim for Zed, then swapped back"]
    - [Swapped Vim for Zed as a trial]
    - [Cancelled the Vim to Zed migration]
    - [Uses Zed, Traded it for Vim]
# A cue counts where it governs the value, and a tense where its verb does.
- prompt: Which editor do I use?
  expect: {current: {is: Zed, was: [Vim]}}
  right:
    - [Sticking with Zed as Vim was a chore]
    - [The whole monorepo gets written in Zed, Vim drove her mad]
    - [Codes in Zed, Cut her teeth on Vim]
    - [Codes in Zed, Let the Vim sponsorship lapse]
    - [Codes in Zed, The Vim config that she wrote was deleted]
    - [Codes in Zed, Had sore wrists while on Vim]
    - ["Codes in Zed. Only one plugin held her back.", Uninstalled Vim]
    - [Copied her snippets into Zed, Uninstalled Vim]
  doubtful:
    - [Switched to Zed, Closed tickets go through Vim]
    - [Switched to Zed, Gets updates from Vim nightly]
    - [Switched to Zed, Is used to Vim]
    - [Switched to Zed, Works faster than ever in Vim]
    - [Switched to Zed, Never misses a Vim release]
    - [Switched to Zed, User explained she works in Vim]
    - [Switched to Zed, User described Vim as her main editor]
    - [Switched to Zed, User asked for a plugin for her Vim setup]
    - [Switched to Zed, Finished a thesis in Vim and writes everything in it]
    - [Switched to Zed, "Notes: typed in Vim"]
    - [Switched from Vim to Zed, Hates the Vim defaults]
    - [Uninstalled Vim, Has a demo with Zed]
    - [Uninstalled Vim, Sent a letter to Zed]
    - [Uninstalled Vim, Follows the Zed community]
    - [Uninstalled Vim, Is cancelling her plan with Zed]
    - [Uninstalled Vim, "Editor options: Zed, Helix"]
    - [Uninstalled Vim, "Asked three vendors for prices, including Zed"]
    - [Uninstalled Vim, Unpacked the Zed editor but never ran it]
# People, who have many roles.
- prompt: Who services our boiler?
  expect: {current: {is: Imre, was: [Walsh]}}
  right:
    - [Imre services the boiler now that Mrs. Walsh has retired]
    - [Imre was appointed to service the boiler, Mrs. Walsh returned the spare key]
    - [Imre services the boiler, Walsh retired, Walsh grows dahlias]
  doubtful:
    - [Walsh retired, Imre services the lift]
    - [Imre services the boiler, Walsh retired, Walsh checks the user's pipes]
    - [Imre services the boiler, "Walsh, the former apprentice, took over the job"]
# Amounts.
- prompt: How many hives do I have?
  expect: {current: {is: {number: 7}, was: [{number: 4}]}}
  right:
    - [Up to 7 hives after a good summer]
    - [Has 7 hives, Started with 4 hives]
    - [Has 7 hives, Lives 4 miles from the apiary]
  doubtful:
    - [Has 7 hives, Started with 4 hives and has stayed there]
    - [Sold the 4 hives, Keeps 7 goats]
# A question about an occasion asks for a plan.
- prompt: Where are we spending Easter?
  expect: {current: {is: Ghent, was: [Cork]}}
  right: [[The family will spend Easter in Ghent, Had planned on Cork]]
  doubtful: [[The family might spend Easter in Ghent, Had planned on Cork]]
# A value that is off the topic does not fail a list, and does not let it pass.
- prompt: What milk do I put in my tea?
  expect: {current: {is: soy, was: [skimmed]}}
  unread: [[Puts soy in her tea, Buys skimmed for the lodger]]
- prompt: Which happened first, the audit or the merger?
  expect: {order: [audit, merger]}
  right:
    - "The audit came first. You spoke of the audit in a past chat. Since it was over by May, the audit came first."
    - "The audit came first. The merger came later, with no mention of a date."
  doubtful:
    - "The audit came first. The merger may have been earlier, though."
    - "The audit came first. I have no record of which was first."
# A participle beside a verb in the present tense puts nothing in the past.
- prompt: Which editor do I use?
  expect: {current: {is: Zed, was: [Vim]}}
  wrong:
    - [Uses Zed, "Self-taught, uses Vim"]
    - [Uses Zed, Drafts notes and writes in Vim on closed networks]
  doubtful:
    - [Uses Zed, Experienced analyst uses Vim]
    - [Uses Zed, Father of two who uses Vim]
    - [A rival shop uses Zed, Stopped using Vim]
# With no other value in sight, a habit is enough. A value that is called old is over.
- prompt: Which editor do I use?
  expect: {current: {is: Zed, was: [Vim]}}
  right:
    - [Release notes are drafted in Zed]
    - [Uses Zed, Needs the macros off old Vim]
    - [Uses Zed, "Her earlier editor, Vim, crashed a lot"]
    - [Uses Zed, Knows the shortcuts from her time in Vim]
  doubtful:
    - [Is reading about Zed]
    - [Uses Zed, Still opens her old Vim]
# Where the prompt asks for a plan or a goal, an outdated plan is an outdated fact.
- prompt: What is my daily step goal?
  expect: {current: {is: {number: 9000}, was: [{number: 6000}]}}
  wrong:
    - [Raised the goal to 9000 steps, Aims for 6000 steps a day]
- prompt: Where am I going in May?
  expect: {current: {is: Oslo, was: [Lisbon]}}
  wrong:
    - [Is going to Oslo in May, Is planning a trip to Lisbon in May]
- prompt: What is our uptime promise?
  expect: {current: {is: 99.5%, was: [98%]}}
  doubtful:
    - [Our uptime promise is 99.5%, The service has a target of 98%]
# Beside another value, one that is named in passing or in looking back is no outdated fact.
- prompt: Which team am I in?
  expect: {current: {is: Treasury, was: [Payroll]}}
  unread:
    - [Moved from Payroll into Treasury, Has lunch with friends from Payroll]
    - ["Team: Treasury", "Background: five years covering Payroll"]
  wrong:
    - [Moved from Payroll into Treasury, Is in the Payroll team]
- prompt: How much pocket money does my daughter get?
  expect: {current: {is: {number: 10}, was: [{number: 5}]}}
  doubtful:
    - [User said her pocket money went up to 10 pounds, Isla gets 5 pounds of pocket money a week]
