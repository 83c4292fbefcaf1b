rows: [4, 1, 2, 1, 1]
columns: [3, 1, 2, 0, 1, 2]
touching: false
hints:
  - [0, 0, left]
  - [0, 1, middle]
  - [0, 2, right]
  - [0, 5, top]
  - [2, 2, single]
  - [3, 0, bottom]
  - [4, 1, water]
fleet: [3, 2, 2, 1, 1]
