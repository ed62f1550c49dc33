format: 1
cases:
  - id: ebu-claim-top-cards
    story: Declarer claims the last three tricks with A K 5 opposite two small cards, forgetting a doubleton jack.
    source: White Book 8.70.5
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: suit-order
      claim-line-could-fail: no
    expect:
      laws: [WB 8.70.5, 70E2, 68D]
      not-laws: [68D2(b), 68B]
      says: [cashed from the top, claim stands]
      effects:
        - {kind: settle-claim, outcome: stands}

  - id: ebu-claim-top-cards-before-judging
    story: Declarer claims with A K 5 and names no order. The director has yet to work out the play.
    source: White Book 8.70.5
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: suit-order
    expect:
      status: question
      asks: claim-line-could-fail
      laws: [WB 8.70.5]
      says: [cashed from the top]

  - id: ebu-claim-top-cards-still-fails
    story: Declarer claims three tricks with A K 5, but a defender holds three to the jack.
    source: White Book 8.70.5
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: suit-order
      claim-line-could-fail: yes
    expect:
      laws: [WB 8.70.5]
      says: [Count the tricks with that suit]
      effects:
        - {kind: settle-claim, outcome: changed}

  - id: ebu-claim-low-cards
    story: Declarer claims with 7 5 4 opposite a void, forgetting the singleton six.
    source: White Book 8.70.5
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: low-suit-order
      claim-line-could-fail: yes
    expect:
      laws: [WB 8.70.5, 70E2]
      says: [do not have to take it]
      effects:
        - {kind: settle-claim, outcome: changed}

  - id: ebu-claim-forgotten-trump
    story: Declarer claims with a good trump and three side winners. A defender can ruff one with a forgotten trump.
    source: White Book 8.70.4
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: trump
      claim-trump-mentioned: no
      claim-trump-forgotten: yes
      claim-trump-could-win: yes
    expect:
      laws: [WB 8.70.4, 70C1, 70C2, 70C3, 70 fn, 70C]
      says: [get a trick for the trump]
      effects:
        - {kind: settle-claim, outcome: changed}

  - id: ebu-claim-after-wrong-explanation
    story: A defender misexplains a lead. Declarer claims on a line that needs a guess which the truth would have settled.
    source: White Book 8.70.3
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: opponents-offended
      claim-holds-against-offenders: yes
    expect:
      laws: [WB 8.70.3, 84D]
      not-laws: [70D1, WB 8.68.1, "85"]
      says: [go against them, claim stands]
      effects:
        - {kind: settle-claim, outcome: stands}

  - id: ebu-claim-hopeless-after-infraction
    story: A defender led out of turn at trick three. Declarer claims the rest with the ace of trumps still out.
    source: White Book 8.70.3
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: opponents-offended
      claim-holds-against-offenders: no
    expect:
      laws: [WB 8.70.3, 84D]
      not-laws: [WB 8.68.1]
      says: [best for the claimer, Never weight]
      effects:
        - {kind: settle-claim, outcome: changed}

  - id: ebu-claim-drawing-trumps
    story: Declarer claims, saying "drawing trumps". A defender still has one.
    source: Law 70C1
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: trump
      claim-line-could-fail: no
      claim-trump-mentioned: yes
      claim-trump-forgotten: yes
      claim-trump-could-win: yes
    expect:
      laws: [70C1]
      not-laws: [WB 8.70.4]
      says: [claim stands]
      effects:
        - {kind: settle-claim, outcome: stands}

  - id: ebu-claim-once-trumps-break
    story: In a grand slam, declarer cashes one trump, sees both follow, and claims.
    source: White Book 8.70.4
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: trump
      claim-line-could-fail: no
      claim-trump-mentioned: no
      claim-trump-forgotten: no
      claim-trump-could-win: yes
    expect:
      laws: [70C2]
      says: [claim stands]
      effects:
        - {kind: settle-claim, outcome: stands}

  - id: ebu-claim-can-over-ruff
    story: Declarer has forgotten a small trump, but would over-ruff it wherever it was used.
    source: White Book 8.70.8
    irregularity: claim
    facts:
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: trump
      claim-line-could-fail: no
      claim-trump-mentioned: no
      claim-trump-forgotten: yes
      claim-trump-could-win: no
    expect:
      laws: [70C3]
      says: [claim stands]
      effects:
        - {kind: settle-claim, outcome: stands}

  - id: ebu-claim-after-east-west-offend
    story: East misexplained a call. South claims on a guess that the explanation had seemed to settle.
    source: White Book 8.70.3
    irregularity: claim
    facts:
      offender-seat: south
      claim-played-on: no
      claim-revoke-found: no
      claim-agreement-established: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: opponents-offended
      claim-holds-against-offenders: yes
    expect:
      says: [East-West broke a law]
      verdict: [claim stands]
      effects: [{kind: settle-claim, outcome: stands}]
