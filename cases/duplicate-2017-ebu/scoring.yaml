format: 1
cases:
  - id: ebu-scoring-method
    story: The scorer at an EBU event asks how short boards, small groups and fractions are treated.
    source: White Book 4.2.3 to 4.2.6, and 8.12.3
    irregularity: scoring-method
    facts: {}
    expect:
      laws: [WB 4.2.3, WB 4.2.4, WB 4.2.5, WB 4.2.6, 78D, 87B, 78B]
      not-laws: ["79", 87C, WB 8.12.9]
      says: [two matchpoints, whole field, up to three scores, average 60%, ten per cent between places, four decimal places, whole IMP]
