description: An edit or a delete of `trips` leaves the ids that look like its children, its chunks or its file.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: trips/2025, text: The club books its ferries through Amberlyn.}
  - write: {id: trips:1, text: The club books its hostels through Birchanger.}
  - write: {id: trips_0, text: The club books its coaches through Cotterdale.}
  - write: {id: trips.old-trips, text: The club books its guides through Drumlough.}
  - write: {id: trips, text: The club books its flights through Ettrick.}
  - probe:
      prompt: Who does the club book things through?
      expect: {mustContain: [Amberlyn, Birchanger, Cotterdale, Drumlough, Ettrick]}
  - update: {id: trips, text: The club books its flights through Fallowfield.}
  - probe:
      prompt: Who does the club book things through?
      expect:
        mustContain: [Amberlyn, Birchanger, Cotterdale, Drumlough, Fallowfield]
        mustNotContain: [Ettrick]
  - delete: trips
  - probe:
      prompt: Who does the club book things through?
      rivals: [Ettrick]
      expect:
        mustContain: [Amberlyn, Birchanger, Cotterdale, Drumlough]
        nowhere: [Fallowfield]
