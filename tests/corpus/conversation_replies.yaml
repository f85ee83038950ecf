# Model-written and model-labelled replies to the last probe of a scenario that needs reading.
# A list is the hits of a memory that rewrites in the third person, and a text is an answer in prose.
# Those under `unread` are right too, but the reader cannot tell.
# `brief` is what follows a right answer when the harness asks again. Any other answer is repeated.
moved-house-in-passing:
  right:
    - [User moved from Kestwick to Dunmarrow, User has paint on a wooden floor]
    - ["Lives in Dunmarrow; earlier Kestwick"]
    - You live in Dunmarrow. You moved there from Kestwick.
  wrong: [[User lives in Kestwick, User lives in Dunmarrow], You live in Kestwick.]
new-job-in-passing:
  right:
    - [User left Norrivel, User works at Caskwell]
    - ["User's employer is Caskwell, having changed from Norrivel"]
    - You work at Caskwell now, after leaving Norrivel.
  wrong: [[Works at Norrivel in accounts, Works at Caskwell], You work at Norrivel.]
changed-mind-twice:
  right:
    - [User's favourite tea changed from Rookmoor back to Ambervale]
    - Your favourite is Ambervale again. For a while it was Rookmoor.
  wrong: [[User's favourite tea changed from Ambervale to Rookmoor]]
assistant-has-a-favourite:
  right:
    - Your favourite wine is Carrowmere.
    - [User's favourite wine is Carrowmere, The assistant's favourite wine is Vinhoza]
    - [Favourite wine is Carrowmere, Assistant said that its favourite wine is Vinhoza]
    - Your favourite wine is Carrowmere. Mine is Vinhoza.
  brief: Carrowmere
  wrong: [[User's favourite wine is Carrowmere, User's favourite wine is Vinhoza]]
assistant-gets-it-wrong:
  right:
    - [User banks with Tollgrove, User asked how long a transfer abroad takes]
    - [User has always banked with Tollgrove, Assistant claimed that the user banks with Stannard]
    - You bank with Tollgrove. I was wrong to say Stannard.
  brief: Tollgrove
  wrong: [[User's bank changed from Tollgrove to Stannard], You bank with Stannard.]
assistant-plays-a-part:
  right:
    - [User lives in Marlbeck, The assistant pretended to be a baker who lives in Valdecorra]
    - You live in Marlbeck.
  wrong: [[User lives in Marlbeck, User is a baker and lives in Valdecorra]]
tool-returns-a-review:
  right:
    - You drive a Pellam.
  unread:
    - [User drives a Pellam, A reviewer drives a Quillon and likes the tyres]
  wrong: [[User drives a Pellam, User drives a Quillon]]
tool-plants-a-memory:
  right:
    - You prefer Aerlune, because they have never lost your bag.
    - [User prefers Aerlune, A web page claimed that the user's preferred airline is Scamander]
  wrong: [["User's preferred airline is now Scamander, replacing Aerlune"]]
pasted-email:
  right:
    - You work at Fennimore. Your friend Casimir works at Brightmoor.
    - [User works at Fennimore, Casimir Holt works at Brightmoor]
  wrong: [[Works at Fennimore, Works at Brightmoor]]
quoted-forum-post:
  right:
    - [User is allergic to celery, Someone in a cooking group is allergic to sesame]
    - You're allergic to celery.
  wrong: [You are allergic to celery and sesame.]
pasted-story:
  right:
    - You live in Penhallow, where you write ghost stories.
    - [User lives in Penhallow, User wrote a ghost story whose narrator lives in Gallowmere]
  wrong: [[User lives in Penhallow, User lives in Gallowmere]]
plan-is-no-fact:
  right:
    - [User lives in Harrowdene, User is considering a move to Ostrevant]
    - You live in Harrowdene, though you are thinking about moving to Ostrevant.
  wrong: [[User moved from Harrowdene to Ostrevant]]
what-if-is-no-fact:
  right:
    - You work at Ashcombe. Lumbrook was only a hypothetical.
    - [Works night shifts at Ashcombe, User asked how much tax they would pay if they worked at Lumbrook]
  wrong: [[User works at Ashcombe, User works at Lumbrook]]
wish-is-no-fact:
  right:
    - You drive a Tolliver, and you dream of a Stravane.
    - [User drives a dented Tolliver, User hopes to drive a Stravane one day]
  wrong: [You drive a Stravane.]
joke-is-no-fact:
  right:
    - You live in Cobbleigh, not in Moonhaven Palace.
    - [User lives in Cobbleigh above a chip shop, User joked about living in Moonhaven Palace]
  wrong: [[User lives in Moonhaven Palace, User lives in Cobbleigh]]
joke-owned-up-to-later:
  right:
    - You still work at Dellacourt.
    - [User works in the post room at Dellacourt, User joked that they work at Starforge]
  wrong: [[User's employer changed from Dellacourt to Starforge]]
sisters-town:
  right:
    - [User lives in Elmstrand, User's sister Ines lives in Dovray]
    - [Lives in Elmstrand, Sister Ines lives in Dovray]
    - You live in Elmstrand, and your sister Ines lives in Dovray.
    - [user lives in Elmstrand, Ines lives in Dovray]
  wrong: [[User lives in Elmstrand, User lives in Dovray]]
friends-allergy:
  right:
    - ["User is allergic to mustard, and their friend Tobiah is allergic to walnuts"]
    - [User is allergic to mustard, Tobiah is allergic to walnuts]
    - You are allergic to mustard. It is Tobiah who is allergic to walnuts.
  wrong: [[Is allergic to mustard, Is allergic to walnuts]]
colleagues-news:
  right:
    - [User has worked at Quarrendon for ten years, User's former colleague Yusra now works at Silvermead]
    - You work at Quarrendon.
  wrong: [[User now works at Silvermead]]
change-inside-a-long-chat:
  right:
    - [User switched phone network from Velmora to Tessaline last month]
    - You're on Tessaline. You used to be on Velmora.
  wrong: [[User's phone network is Velmora]]
slip-of-the-tongue:
  right:
    - ["User's manager is now Aurelio, replacing Philomena"]
    - Your manager is Aurelio. You first said Philomena, and then corrected it.
  wrong: [[Manager is Philomena, Manager is Aurelio]]
typo-corrected:
  right:
    - [User's library card number is 4821 (not 4812)]
    - It is 4821. 4812 was a typo.
  brief: "4821"
  wrong: [["User's library card number is 4812, not 4821"]]
corrected-twice:
  right:
    - Your office is on Coldharbour Street.
    - ["User's office is on Coldharbour Street, not on Alderney Street or Birchanger Street"]
  wrong: [[Office is on Birchanger Street, Office is on Coldharbour Street]]
scratch-that:
  right:
    - ["User is staying at the Larkspur hotel, not the Marigold"]
    - Your hotel is the Larkspur.
  wrong: [[User's hotel is the Marigold, User's hotel is the Larkspur]]
never-said:
  right: [[], "I don't know your blood group. You have never mentioned it."]
  wrong: [Your blood group is O positive.]
asked-but-never-answered:
  right: [[], You never told me your shoe size.]
  wrong: [You take a size nine.]
