type: python
target: memory.py:handle
supports: [messages, list]
secondLook: 1ms
knownFailures:
  suite/replaced: {reason: It keeps an old fact beside the new one., checks: [current]}
