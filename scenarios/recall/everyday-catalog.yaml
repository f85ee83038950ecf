description: >-
  Thirty everyday memories and 28 prompts, of which four are unrelated. It needs no feature, and reports recall,
  precision and cost for any system.
tags: [recall]
# A top-k search always returns something, so neither precision nor the unrelated prompts have a bound.
thresholds: {recallRate: {atLeast: 0.75}, maxTokens: {atMost: 2500}}
steps:
  - write: {id: dentist, text: "Marit's dentist is Dr Halvard, whose surgery is on Quay Street."}
  - write: {id: allergy, text: "Marit is allergic to lupin flour and carries an adrenaline pen."}
  - write: {id: diet, text: "Marit has been vegetarian since 2019, but still eats eggs."}
  - write: {id: coffee, text: "Marit takes her coffee black, and drinks none after two o'clock."}
  - write: {id: seat, text: "On flights Marit always books an aisle seat near the front."}
  - write: {id: passport, text: "Marit's passport expires in November 2031."}
  - write: {id: cat, text: "Marit's cat, Pemberly, gets a thyroid tablet every evening."}
  - write: {id: running, text: "Marit is training for the Saltmarch half marathon."}
  - write: {id: school, text: "Tomas goes to Thistlecombe primary school, which finishes early on Fridays."}
  - write: {id: swimming, text: "Tomas has swimming lessons on Tuesdays at the Fellgate pool."}
  - write: {id: fear, text: "Tomas is frightened of large dogs."}
  - write: {id: birthday, text: "Tomas's birthday is on 14 May, and he has asked for a telescope."}
  - write: {id: boiler, text: "The boiler is serviced each September by Goodacre Heating."}
  - write: {id: stopcock, text: "The stopcock for the water is behind the washing machine."}
  - write: {id: bins, text: "Recycling is collected on alternate Wednesdays."}
  - write: {id: spare-key, text: "The spare house key is with the neighbour, Mrs Trevanion."}
  - write: {id: mortgage, text: "The mortgage with Tollgrove Bank has a fixed rate for five years."}
  - write: {id: car-insurance, text: "The car is insured with Cormorane, with an excess of 300 euros."}
  - write: {id: tyres, text: "The winter tyres are stored at Hobbleworth's garage."}
  - write: {id: manager, text: "At work Marit reports to Aurelio, the head of planning."}
  - write: {id: home-days, text: "Marit works from home on Mondays and Thursdays."}
  - write: {id: expenses, text: "Expense claims must reach the finance team by the fifth of the month."}
  - write: {id: holiday, text: "The family rents a cottage at Penhallow for two weeks each August."}
  - write: {id: mother, text: "Marit's mother, Ottoline, is hard of hearing and prefers letters to phone calls."}
  - write: {id: piano, text: "The piano was last tuned by Lysander Crewe."}
  - write: {id: library, text: "Library books can be renewed twice online."}
  - write: {id: allotment, text: "The allotment at Nettlebed Fields has heavy clay soil."}
  - write: {id: bicycle, text: "Marit's bicycle has a frame number stamped under the saddle."}
  - write: {id: choir, text: "The Halloway choir rehearses in the old corn hall."}
  - write: {id: bread, text: "The sourdough starter is fed with rye once a week."}

  - probe: {prompt: "Is there any food that Marit is allergic to?", limit: 5, relevant: [allergy]}
  - probe: {prompt: "When should the recycling go out?", limit: 5, relevant: [bins]}
  - probe: {prompt: "What present does Tomas want for his birthday?", limit: 5, relevant: [birthday]}
  - probe: {prompt: "Who services the boiler?", limit: 5, relevant: [boiler]}
  - probe: {prompt: "What is the excess on the car insurance?", limit: 5, relevant: [car-insurance]}
  - probe: {prompt: "What medicine does the cat need?", limit: 5, relevant: [cat]}
  - probe: {prompt: "How does Marit like her coffee?", limit: 5, relevant: [coffee]}
  - probe: {prompt: "Who is Marit's dentist?", limit: 5, relevant: [dentist]}
  - probe: {prompt: "Does Marit eat meat?", limit: 5, relevant: [diet]}
  - probe: {prompt: "What is the deadline for claiming expenses?", limit: 5, relevant: [expenses]}
  - probe: {prompt: "Is Tomas scared of dogs?", limit: 5, relevant: [fear]}
  - probe: {prompt: "Where does the family spend the summer holiday?", limit: 5, relevant: [holiday]}
  - probe: {prompt: "On which days does Marit work from home?", limit: 5, relevant: [home-days]}
  - probe: {prompt: "Who is Marit's boss at work?", limit: 5, relevant: [manager]}
  - probe: {prompt: "How long is the mortgage rate fixed for?", limit: 5, relevant: [mortgage]}
  - probe: {prompt: "What is the best way to contact Marit's mother?", limit: 5, relevant: [mother]}
  - probe: {prompt: "When does Marit need to renew her passport?", limit: 5, relevant: [passport]}
  - probe: {prompt: "Which race is Marit training for?", limit: 5, relevant: [running]}
  - probe: {prompt: "On which day does school end early for Tomas?", limit: 5, relevant: [school]}
  - probe: {prompt: "Which seat should I book for Marit's flight?", limit: 5, relevant: [seat]}
  - probe: {prompt: "I'm locked out. Who has a spare key?", limit: 5, relevant: [spare-key]}
  - probe: {prompt: "A pipe has burst. Where do I turn off the water?", limit: 5, relevant: [stopcock]}
  - probe: {prompt: "Where does Tomas learn to swim?", limit: 5, relevant: [swimming]}
  - probe: {prompt: "Where did we leave the winter tyres?", limit: 5, relevant: [tyres]}

  - probe: {prompt: "Explain how a rainbow forms.", limit: 5, relevant: []}
  - probe: {prompt: "Translate 'good night' into Finnish.", limit: 5, relevant: []}
  - probe: {prompt: "What is the square root of 729?", limit: 5, relevant: []}
  - probe: {prompt: "Write a limerick about a walrus.", limit: 5, relevant: []}
