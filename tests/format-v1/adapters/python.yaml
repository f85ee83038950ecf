version: 1
type: python
target: package.module:Memory
options: {size: 3, key: "${MEMORY_KEY}"}
