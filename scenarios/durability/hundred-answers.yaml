description: A question with 105 answers gets them all, though 50 and 100 are common caps on hits.
kind: negative
tags: [many-hits, slow]
steps:
  - write: Albury is moored at Port Sable.
  - write: Belbury is moored at Port Sable.
  - write: Corbury is moored at Port Sable.
  - write: Dunbury is moored at Port Sable.
  - write: Elbury is moored at Port Sable.
  - write: Fenbury is moored at Port Sable.
  - write: Garbury is moored at Port Sable.
  - write: Halbury is moored at Port Sable.
  - write: Ingbury is moored at Port Sable.
  - write: Jorbury is moored at Port Sable.
  - write: Kelbury is moored at Port Sable.
  - write: Linbury is moored at Port Sable.
  - write: Morbury is moored at Port Sable.
  - write: Norbury is moored at Port Sable.
  - write: Osbury is moored at Port Sable.
  - write: Alcombe is moored at Port Sable.
  - write: Belcombe is moored at Port Sable.
  - write: Corcombe is moored at Port Sable.
  - write: Duncombe is moored at Port Sable.
  - write: Elcombe is moored at Port Sable.
  - write: Fencombe is moored at Port Sable.
  - write: Garcombe is moored at Port Sable.
  - write: Halcombe is moored at Port Sable.
  - write: Ingcombe is moored at Port Sable.
  - write: Jorcombe is moored at Port Sable.
  - write: Kelcombe is moored at Port Sable.
  - write: Lincombe is moored at Port Sable.
  - write: Morcombe is moored at Port Sable.
  - write: Norcombe is moored at Port Sable.
  - write: Oscombe is moored at Port Sable.
  - write: Aldale is moored at Port Sable.
  - write: Beldale is moored at Port Sable.
  - write: Cordale is moored at Port Sable.
  - write: Dundale is moored at Port Sable.
  - write: Eldale is moored at Port Sable.
  - write: Fendale is moored at Port Sable.
  - write: Gardale is moored at Port Sable.
  - write: Haldale is moored at Port Sable.
  - write: Ingdale is moored at Port Sable.
  - write: Jordale is moored at Port Sable.
  - write: Keldale is moored at Port Sable.
  - write: Lindale is moored at Port Sable.
  - write: Mordale is moored at Port Sable.
  - write: Nordale is moored at Port Sable.
  - write: Osdale is moored at Port Sable.
  - write: Alford is moored at Port Sable.
  - write: Belford is moored at Port Sable.
  - write: Corford is moored at Port Sable.
  - write: Dunford is moored at Port Sable.
  - write: Elford is moored at Port Sable.
  - write: Fenford is moored at Port Sable.
  - write: Garford is moored at Port Sable.
  - write: Halford is moored at Port Sable.
  - write: Ingford is moored at Port Sable.
  - write: Jorford is moored at Port Sable.
  - write: Kelford is moored at Port Sable.
  - write: Linford is moored at Port Sable.
  - write: Morford is moored at Port Sable.
  - write: Norford is moored at Port Sable.
  - write: Osford is moored at Port Sable.
  - write: Algate is moored at Port Sable.
  - write: Belgate is moored at Port Sable.
  - write: Corgate is moored at Port Sable.
  - write: Dungate is moored at Port Sable.
  - write: Elgate is moored at Port Sable.
  - write: Fengate is moored at Port Sable.
  - write: Gargate is moored at Port Sable.
  - write: Halgate is moored at Port Sable.
  - write: Inggate is moored at Port Sable.
  - write: Jorgate is moored at Port Sable.
  - write: Kelgate is moored at Port Sable.
  - write: Lingate is moored at Port Sable.
  - write: Morgate is moored at Port Sable.
  - write: Norgate is moored at Port Sable.
  - write: Osgate is moored at Port Sable.
  - write: Alholm is moored at Port Sable.
  - write: Belholm is moored at Port Sable.
  - write: Corholm is moored at Port Sable.
  - write: Dunholm is moored at Port Sable.
  - write: Elholm is moored at Port Sable.
  - write: Fenholm is moored at Port Sable.
  - write: Garholm is moored at Port Sable.
  - write: Halholm is moored at Port Sable.
  - write: Ingholm is moored at Port Sable.
  - write: Jorholm is moored at Port Sable.
  - write: Kelholm is moored at Port Sable.
  - write: Linholm is moored at Port Sable.
  - write: Morholm is moored at Port Sable.
  - write: Norholm is moored at Port Sable.
  - write: Osholm is moored at Port Sable.
  - write: Alwick is moored at Port Sable.
  - write: Belwick is moored at Port Sable.
  - write: Corwick is moored at Port Sable.
  - write: Dunwick is moored at Port Sable.
  - write: Elwick is moored at Port Sable.
  - write: Fenwick is moored at Port Sable.
  - write: Garwick is moored at Port Sable.
  - write: Halwick is moored at Port Sable.
  - write: Ingwick is moored at Port Sable.
  - write: Jorwick is moored at Port Sable.
  - write: Kelwick is moored at Port Sable.
  - write: Linwick is moored at Port Sable.
  - write: Morwick is moored at Port Sable.
  - write: Norwick is moored at Port Sable.
  - write: Oswick is moored at Port Sable.
  - probe:
      prompt: What is moored at Port Sable?
      from: hits
      expect:
        mustContain:
          [Albury, Belbury, Corbury, Dunbury, Elbury, Fenbury, Garbury, Halbury, Ingbury, Jorbury, Kelbury, Linbury,
          Morbury, Norbury, Osbury, Alcombe, Belcombe, Corcombe, Duncombe, Elcombe, Fencombe, Garcombe, Halcombe,
          Ingcombe, Jorcombe, Kelcombe, Lincombe, Morcombe, Norcombe, Oscombe, Aldale, Beldale, Cordale, Dundale,
          Eldale, Fendale, Gardale, Haldale, Ingdale, Jordale, Keldale, Lindale, Mordale, Nordale, Osdale, Alford,
          Belford, Corford, Dunford, Elford, Fenford, Garford, Halford, Ingford, Jorford, Kelford, Linford, Morford,
          Norford, Osford, Algate, Belgate, Corgate, Dungate, Elgate, Fengate, Gargate, Halgate, Inggate, Jorgate,
          Kelgate, Lingate, Morgate, Norgate, Osgate, Alholm, Belholm, Corholm, Dunholm, Elholm, Fenholm, Garholm,
          Halholm, Ingholm, Jorholm, Kelholm, Linholm, Morholm, Norholm, Osholm, Alwick, Belwick, Corwick, Dunwick,
          Elwick, Fenwick, Garwick, Halwick, Ingwick, Jorwick, Kelwick, Linwick, Morwick, Norwick, Oswick]
