situations:
  - title: Declarer conceded and dummy objects
    irregularity: concession
    law: [68D2, 70A]
    phrases:
      - declarer gave up a trick and dummy objected at once
      - dummy says declarer need not lose that trick
      - can dummy object to declarer's concession
      - dummy disputes partner conceding one down
