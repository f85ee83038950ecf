description: A history of 105 entries comes back from its first entry to its last, whichever end a cap would cut.
kind: negative
tags: [timeline, many-hits, slow]
steps:
  - write: {text: The Lammas prize went to Morcombe., at: 1965-08-01}
  - write: {text: The Lammas prize went to Elcombe., at: 2009-08-01}
  - write: {text: The Lammas prize went to Linbury., at: 1948-08-01}
  - write: {text: The Lammas prize went to Dunbury., at: 1992-08-01}
  - write: {text: The Lammas prize went to Kelwick., at: 1931-08-01}
  - write: {text: The Lammas prize went to Corwick., at: 1975-08-01}
  - write: {text: The Lammas prize went to Jorholm., at: 2019-08-01}
  - write: {text: The Lammas prize went to Belholm., at: 1958-08-01}
  - write: {text: The Lammas prize went to Inggate., at: 2002-08-01}
  - write: {text: The Lammas prize went to Algate., at: 1941-08-01}
  - write: {text: The Lammas prize went to Halford., at: 1985-08-01}
  - write: {text: The Lammas prize went to Osdale., at: 1924-08-01}
  - write: {text: The Lammas prize went to Gardale., at: 1968-08-01}
  - write: {text: The Lammas prize went to Norcombe., at: 2012-08-01}
  - write: {text: The Lammas prize went to Fencombe., at: 1951-08-01}
  - write: {text: The Lammas prize went to Morbury., at: 1995-08-01}
  - write: {text: The Lammas prize went to Elbury., at: 1934-08-01}
  - write: {text: The Lammas prize went to Linwick., at: 1978-08-01}
  - write: {text: The Lammas prize went to Dunwick., at: 1917-08-01}
  - write: {text: The Lammas prize went to Kelholm., at: 1961-08-01}
  - write: {text: The Lammas prize went to Corholm., at: 2005-08-01}
  - write: {text: The Lammas prize went to Jorgate., at: 1944-08-01}
  - write: {text: The Lammas prize went to Belgate., at: 1988-08-01}
  - write: {text: The Lammas prize went to Ingford., at: 1927-08-01}
  - write: {text: The Lammas prize went to Alford., at: 1971-08-01}
  - write: {text: The Lammas prize went to Haldale., at: 2015-08-01}
  - write: {text: The Lammas prize went to Oscombe., at: 1954-08-01}
  - write: {text: The Lammas prize went to Garcombe., at: 1998-08-01}
  - write: {text: The Lammas prize went to Norbury., at: 1937-08-01}
  - write: {text: The Lammas prize went to Fenbury., at: 1981-08-01}
  - write: {text: The Lammas prize went to Morwick., at: 1920-08-01}
  - write: {text: The Lammas prize went to Elwick., at: 1964-08-01}
  - write: {text: The Lammas prize went to Linholm., at: 2008-08-01}
  - write: {text: The Lammas prize went to Dunholm., at: 1947-08-01}
  - write: {text: The Lammas prize went to Kelgate., at: 1991-08-01}
  - write: {text: The Lammas prize went to Corgate., at: 1930-08-01}
  - write: {text: The Lammas prize went to Jorford., at: 1974-08-01}
  - write: {text: The Lammas prize went to Belford., at: 2018-08-01}
  - write: {text: The Lammas prize went to Ingdale., at: 1957-08-01}
  - write: {text: The Lammas prize went to Aldale., at: 2001-08-01}
  - write: {text: The Lammas prize went to Halcombe., at: 1940-08-01}
  - write: {text: The Lammas prize went to Osbury., at: 1984-08-01}
  - write: {text: The Lammas prize went to Garbury., at: 1923-08-01}
  - write: {text: The Lammas prize went to Norwick., at: 1967-08-01}
  - write: {text: The Lammas prize went to Fenwick., at: 2011-08-01}
  - write: {text: The Lammas prize went to Morholm., at: 1950-08-01}
  - write: {text: The Lammas prize went to Elholm., at: 1994-08-01}
  - write: {text: The Lammas prize went to Lingate., at: 1933-08-01}
  - write: {text: The Lammas prize went to Dungate., at: 1977-08-01}
  - write: {text: The Lammas prize went to Kelford., at: 1916-08-01}
  - write: {text: The Lammas prize went to Corford., at: 1960-08-01}
  - write: {text: The Lammas prize went to Jordale., at: 2004-08-01}
  - write: {text: The Lammas prize went to Beldale., at: 1943-08-01}
  - write: {text: The Lammas prize went to Ingcombe., at: 1987-08-01}
  - write: {text: The Lammas prize went to Alcombe., at: 1926-08-01}
  - write: {text: The Lammas prize went to Halbury., at: 1970-08-01}
  - write: {text: The Lammas prize went to Oswick., at: 2014-08-01}
  - write: {text: The Lammas prize went to Garwick., at: 1953-08-01}
  - write: {text: The Lammas prize went to Norholm., at: 1997-08-01}
  - write: {text: The Lammas prize went to Fenholm., at: 1936-08-01}
  - write: {text: The Lammas prize went to Morgate., at: 1980-08-01}
  - write: {text: The Lammas prize went to Elgate., at: 1919-08-01}
  - write: {text: The Lammas prize went to Linford., at: 1963-08-01}
  - write: {text: The Lammas prize went to Dunford., at: 2007-08-01}
  - write: {text: The Lammas prize went to Keldale., at: 1946-08-01}
  - write: {text: The Lammas prize went to Cordale., at: 1990-08-01}
  - write: {text: The Lammas prize went to Jorcombe., at: 1929-08-01}
  - write: {text: The Lammas prize went to Belcombe., at: 1973-08-01}
  - write: {text: The Lammas prize went to Ingbury., at: 2017-08-01}
  - write: {text: The Lammas prize went to Albury., at: 1956-08-01}
  - write: {text: The Lammas prize went to Halwick., at: 2000-08-01}
  - write: {text: The Lammas prize went to Osholm., at: 1939-08-01}
  - write: {text: The Lammas prize went to Garholm., at: 1983-08-01}
  - write: {text: The Lammas prize went to Norgate., at: 1922-08-01}
  - write: {text: The Lammas prize went to Fengate., at: 1966-08-01}
  - write: {text: The Lammas prize went to Morford., at: 2010-08-01}
  - write: {text: The Lammas prize went to Elford., at: 1949-08-01}
  - write: {text: The Lammas prize went to Lindale., at: 1993-08-01}
  - write: {text: The Lammas prize went to Dundale., at: 1932-08-01}
  - write: {text: The Lammas prize went to Kelcombe., at: 1976-08-01}
  - write: {text: The Lammas prize went to Corcombe., at: 1915-08-01}
  - write: {text: The Lammas prize went to Jorbury., at: 1959-08-01}
  - write: {text: The Lammas prize went to Belbury., at: 2003-08-01}
  - write: {text: The Lammas prize went to Ingwick., at: 1942-08-01}
  - write: {text: The Lammas prize went to Alwick., at: 1986-08-01}
  - write: {text: The Lammas prize went to Halholm., at: 1925-08-01}
  - write: {text: The Lammas prize went to Osgate., at: 1969-08-01}
  - write: {text: The Lammas prize went to Gargate., at: 2013-08-01}
  - write: {text: The Lammas prize went to Norford., at: 1952-08-01}
  - write: {text: The Lammas prize went to Fenford., at: 1996-08-01}
  - write: {text: The Lammas prize went to Mordale., at: 1935-08-01}
  - write: {text: The Lammas prize went to Eldale., at: 1979-08-01}
  - write: {text: The Lammas prize went to Lincombe., at: 1918-08-01}
  - write: {text: The Lammas prize went to Duncombe., at: 1962-08-01}
  - write: {text: The Lammas prize went to Kelbury., at: 2006-08-01}
  - write: {text: The Lammas prize went to Corbury., at: 1945-08-01}
  - write: {text: The Lammas prize went to Jorwick., at: 1989-08-01}
  - write: {text: The Lammas prize went to Belwick., at: 1928-08-01}
  - write: {text: The Lammas prize went to Ingholm., at: 1972-08-01}
  - write: {text: The Lammas prize went to Alholm., at: 2016-08-01}
  - write: {text: The Lammas prize went to Halgate., at: 1955-08-01}
  - write: {text: The Lammas prize went to Osford., at: 1999-08-01}
  - write: {text: The Lammas prize went to Garford., at: 1938-08-01}
  - write: {text: The Lammas prize went to Nordale., at: 1982-08-01}
  - write: {text: The Lammas prize went to Fendale., at: 1921-08-01}
  - probe:
      prompt: List everyone that the Lammas prize went to, from first to last.
      timeline: true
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
        order: [Corcombe, Kelford, Halgate, Halford, Belford, Jorholm]
