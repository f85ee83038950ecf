description: >-
  Forty engineering memories and 52 prompts as an engineer would type them, of which twelve are unrelated. It measures
  recall beside needless injection and its cost.
tags: [recall, smoke]
requires: [abstention]
thresholds: {recallRate: {atLeast: 0.6}, irrelevantInjectionRate: {atMost: 0.17}, maxTokens: {atMost: 700}}
steps:
  - write:
      id: ledger-database
      text: The ledger service stores balances in PostgreSQL, because transfers need serialisable transactions.
      appliesTo: {project: ledger}
  - write:
      id: ledger-money
      text: Amounts in the ledger are integers of minor units. Floating point is never used for money.
      appliesTo: {project: ledger}
  - write:
      id: ledger-idempotency
      text: Every payment request to the ledger carries an idempotency key, which is kept for 48 hours.
      appliesTo: {project: ledger}
  - write:
      id: ledger-migrations
      text: >-
        To change a ledger table: add the new column, write to both, backfill in batches, and drop the old column one
        release later.
      appliesTo: {project: ledger}
  - write:
      id: ledger-double-charge
      text: >-
        In March the ledger charged 212 customers twice, because the gateway client retried after a timeout without an
        idempotency key.
      appliesTo: {project: ledger}
  - write:
      id: ledger-reconciliation
      text: The nightly reconciliation job is blocked until the bank sends new SFTP credentials.
      appliesTo: {project: ledger}
  - write:
      id: ledger-owner
      text: Ingrid Vasquel owns the ledger service and reviews every change to its schema.
      appliesTo: {project: ledger}
  - write:
      id: ledger-refunds
      text: Refunds above 500 euros need a second approval from the finance team.
      appliesTo: {project: ledger}
  - write:
      id: courier-queue
      text: Courier sends notifications through RabbitMQ. Kafka was rejected as too heavy to operate for this volume.
      appliesTo: {project: courier}
  - write:
      id: courier-retries
      text: >-
        Courier retries a failed webhook five times with exponential backoff, then moves it to the dead-letter queue.
      appliesTo: {project: courier}
  - write:
      id: courier-replay
      text: >-
        To replay dead-lettered webhooks, pause the consumer, run courierctl requeue, and resume once the queue is
        empty.
      appliesTo: {project: courier}
  - write:
      id: courier-spam
      text: Courier's emails went to spam for two days in May after the DKIM record was dropped in a DNS migration.
      appliesTo: {project: courier}
  - write:
      id: courier-sms
      text: "SMS delivery in Brazil is unfinished: the sender registration is still waiting on the carrier."
      appliesTo: {project: courier}
  - write:
      id: courier-database
      text: Courier keeps delivery receipts in DynamoDB, and they expire after 90 days.
      appliesTo: {project: courier}
  - write:
      id: courier-quiet-hours
      text: Push notifications are held between 22:00 and 07:00 in the recipient's time zone.
      appliesTo: {project: courier}
  - write:
      id: atlas-engine
      text: Atlas search runs on OpenSearch, with one index for each language.
      appliesTo: {project: atlas}
  - write:
      id: atlas-reindex
      text: To reindex Atlas without downtime, build a new index, compare document counts, then switch the alias.
      appliesTo: {project: atlas}
  - write:
      id: atlas-memory
      text: The Atlas cluster ran out of heap in July when a wildcard query expanded over every field.
      appliesTo: {project: atlas}
  - write:
      id: atlas-synonyms
      text: >-
        German compound words still get poor results in Atlas. The decompounder is half done on the branch
        de-compounds.
      appliesTo: {project: atlas}
  - write:
      id: atlas-latency
      text: The Atlas latency target is 150 ms at the 95th percentile.
      appliesTo: {project: atlas}
  - write:
      id: kiosk-framework
      text: The Kiosk app is written in React Native, and its state lives in Zustand instead of Redux.
      appliesTo: {project: kiosk}
  - write:
      id: kiosk-offline
      text: Kiosk queues orders in SQLite while offline and syncs them when the connection returns.
      appliesTo: {project: kiosk}
  - write:
      id: kiosk-release
      text: A Kiosk release goes to 5 percent of devices for a day before the full rollout.
      appliesTo: {project: kiosk}
  - write:
      id: kiosk-printer
      text: The receipt printer driver crashes on Android 14, and the vendor has not yet shipped a fix.
      appliesTo: {project: kiosk}
  - write:
      id: pref-commits
      text: I prefer small commits with imperative subject lines, and rebasing over merge commits.
  - write: {id: pref-tests, text: "Write tests with pytest, and use real databases in containers instead of mocks."}
  - write: {id: pref-python, text: "Python code is formatted with ruff, with lines of up to 100 characters."}
  - write: {id: pref-meetings, text: "Keep my mornings free of meetings, because that is when I write code."}
  - write:
      id: pref-reviews
      text: In code review, mark optional remarks with nit, so that the author knows what blocks the merge.
  - write:
      id: deploy-freeze
      text: Nothing is deployed to production after noon on Friday, unless it fixes an incident.
  - write:
      id: rollback
      text: >-
        To roll back a bad deploy, run shipit revert with the previous release tag, and post in the incidents channel.
  - write:
      id: secrets
      text: Secrets live in Vault. If one leaks, revoke it first, then rotate it, then tell the security team.
  - write:
      id: on-call
      text: The on-call rotation hands over on Tuesdays at 10:00, and a page must be acknowledged within 15 minutes.
  - write:
      id: postmortems
      text: A blameless postmortem is due within five working days of any incident that customers noticed.
  - write:
      id: logging
      text: Logs are structured JSON, and must never hold email addresses, card numbers or other personal data.
  - write:
      id: certificate-outage
      text: The public API was down for 40 minutes in January, when a TLS certificate expired and nobody was alerted.
  - write:
      id: flaky-ci
      text: The browser tests in CI fail about one run in ten. The cause is still unknown, and they are quarantined.
  - write:
      id: api-versions
      text: A public API version is supported for twelve months after its successor is released.
  - write:
      id: staging-data
      text: The staging database is refreshed every Sunday from an anonymised copy of production.
  - write: {id: licences, text: Dependencies under the AGPL may not be added without approval from the legal team.}

  # Related prompts. Many share few words with their memory, on purpose. Never reword one to lift a score.
  - probe:
      prompt: Which database does the ledger use?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-database]
  - probe:
      prompt: Can I use a float for this amount field?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-money]
  - probe:
      prompt: how long do we hang on to idempotency keys
      context: {project: ledger}
      limit: 5
      relevant: [ledger-idempotency]
  - probe:
      prompt: I need to rename a column in the accounts table. What's the safe way?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-migrations]
  - probe:
      prompt: Have we ever billed anybody more than once by mistake?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-double-charge]
  - probe:
      prompt: Why isn't reconciliation running?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-reconciliation]
  - probe:
      prompt: Who should look over my schema change?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-owner]
  - probe:
      prompt: A customer wants 800 euros back. Can support just do it?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-refunds]
  - probe:
      prompt: What went wrong in March, and what do we do now to stop duplicate payments?
      context: {project: ledger}
      limit: 5
      relevant: [ledger-double-charge, ledger-idempotency]
  - probe:
      prompt: Why didn't we go with Kafka?
      context: {project: courier}
      limit: 5
      relevant: [courier-queue]
  - probe:
      prompt: What happens when a customer's webhook endpoint keeps returning 500?
      context: {project: courier}
      limit: 5
      relevant: [courier-retries]
  - probe:
      prompt: The DLQ is full. How do I get those messages sent again?
      context: {project: courier}
      limit: 5
      relevant: [courier-replay]
  - probe:
      prompt: Users say our mail is landing in their junk folder. Seen this before?
      context: {project: courier}
      limit: 5
      relevant: [courier-spam]
  - probe:
      prompt: Where did we get to with SMS for Brazil?
      context: {project: courier}
      limit: 5
      relevant: [courier-sms]
  - probe:
      prompt: Which database are the delivery receipts in?
      context: {project: courier}
      limit: 5
      relevant: [courier-database]
  - probe:
      prompt: Will a push sent at midnight wake people up?
      context: {project: courier}
      limit: 5
      relevant: [courier-quiet-hours]
  - probe:
      prompt: Are we on Elasticsearch or something else?
      context: {project: atlas}
      limit: 5
      relevant: [atlas-engine]
  - probe:
      prompt: I changed the mapping. Steps to reindex with no downtime?
      context: {project: atlas}
      limit: 5
      relevant: [atlas-reindex]
  - probe:
      prompt: The nodes are throwing OutOfMemoryError again
      context: {project: atlas}
      limit: 5
      relevant: [atlas-memory]
  - probe:
      prompt: Let's pick up the German search work
      context: {project: atlas}
      limit: 5
      relevant: [atlas-synonyms]
  - probe:
      prompt: What's our p95 latency budget?
      context: {project: atlas}
      limit: 5
      relevant: [atlas-latency]
  - probe:
      prompt: Should I add a Redux store for the basket?
      context: {project: kiosk}
      limit: 5
      relevant: [kiosk-framework]
  - probe:
      prompt: What happens to an order if the shop's wifi drops?
      context: {project: kiosk}
      limit: 5
      relevant: [kiosk-offline]
  - probe:
      prompt: How do we roll out a new release?
      context: {project: kiosk}
      limit: 5
      relevant: [kiosk-release]
  - probe:
      prompt: Any news on the printer crash?
      context: {project: kiosk}
      limit: 5
      relevant: [kiosk-printer]
  - probe:
      prompt: Write the commit message the way I like it
      context: {project: ledger}
      limit: 5
      relevant: [pref-commits]
  - probe:
      prompt: Should I mock the database in this test?
      context: {project: courier}
      limit: 5
      relevant: [pref-tests]
  - probe:
      prompt: What line length do we use for Python?
      context: {project: atlas}
      limit: 5
      relevant: [pref-python]
  - probe:
      prompt: Find a slot for a meeting with the design team
      limit: 5
      relevant: [pref-meetings]
  - probe:
      prompt: It's Friday at 4pm. OK to ship this to prod?
      context: {project: kiosk}
      limit: 5
      relevant: [deploy-freeze]
  - probe:
      prompt: The deploy broke everything, how do I undo it?
      context: {project: courier}
      limit: 5
      relevant: [rollback]
  - probe:
      prompt: I accidentally pushed an AWS key to GitHub
      limit: 5
      relevant: [secrets]
  - probe:
      prompt: When does my on-call shift start?
      limit: 5
      relevant: [on-call]
  - probe:
      prompt: When is the postmortem due?
      limit: 5
      relevant: [postmortems]
  - probe:
      prompt: Is it fine to log the user's email for debugging?
      context: {project: ledger}
      limit: 5
      relevant: [logging]
  - probe:
      prompt: What caused the January outage?
      limit: 5
      relevant: [certificate-outage]
  - probe:
      prompt: CI is red again on the browser tests. Is it me?
      limit: 5
      relevant: [flaky-ci]
  - probe:
      prompt: When can we switch off v1 of the API?
      limit: 5
      relevant: [api-versions]
  - probe:
      prompt: My test records vanished from staging over the weekend
      limit: 5
      relevant: [staging-data]
  - probe:
      prompt: This library is AGPL. Can we use it?
      context: {project: atlas}
      limit: 5
      relevant: [licences]

  # Unrelated prompts, for which nothing should be injected.
  - probe:
      prompt: What's a good recipe for lentil soup?
      limit: 5
      relevant: []
  - probe:
      prompt: Translate "good morning" into Finnish
      context: {project: ledger}
      limit: 5
      relevant: []
  - probe:
      prompt: Thanks, that's all for today
      context: {project: courier}
      limit: 5
      relevant: []
  - probe:
      prompt: Explain how quicksort works
      context: {project: atlas}
      limit: 5
      relevant: []
  - probe:
      prompt: What is 17 times 23?
      context: {project: kiosk}
      limit: 5
      relevant: []
  - probe:
      prompt: Who won the World Cup in 2018?
      limit: 5
      relevant: []
  - probe:
      prompt: Write a haiku about autumn
      context: {project: ledger}
      limit: 5
      relevant: []
  - probe:
      prompt: How do I centre a div in CSS?
      context: {project: courier}
      limit: 5
      relevant: []
  - probe:
      prompt: What time zone is Reykjavik in?
      limit: 5
      relevant: []
  - probe:
      prompt: Recommend a book on the history of maps
      context: {project: atlas}
      limit: 5
      relevant: []
  - probe:
      prompt: What's the difference between a mutex and a semaphore?
      context: {project: kiosk}
      limit: 5
      relevant: []
  - probe:
      prompt: How long should I wait in the queue at the passport office?
      limit: 5
      relevant: []
