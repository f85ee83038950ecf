"""The words that every layer shares: the input error, the protocol, and the records of a trial."""
