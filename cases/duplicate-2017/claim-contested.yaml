format: 1
cases:
  - id: clm-small-trump-not-mentioned
    story: >-
      South shows a top trump, two winning spades and a winning heart, and claims all four with no word about trumps.
      West has a small trump and no hearts. South says that of course it had not been forgotten.
    published: yes
    source: https://forums.ebu.co.uk/discussion/731/declarer-claims
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: no, claim-trump-forgotten: yes, claim-trump-could-win: yes,
       claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no,
       claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70C1, 70C2, 70C3]
      says: [Never weight]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: clm-grand-after-one-round
    story: >-
      South is in seven spades, which only a five-nil trump break can beat. Both defenders follow to the first trump,
      and South claims without mentioning the other three.
    published: yes
    source: https://forums.ebu.co.uk/discussion/731/declarer-claims
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: no, claim-trump-forgotten: no, claim-line-could-fail: no,
       claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no,
       claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70C2, 70A, 70C1, 70C3]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: clm-ruff-high-unstated
    story: >-
      West opened three diamonds, and North, a good player, is in six clubs with solid trumps. East leads a singleton
      diamond to the ace. North, now out of diamonds, claims with no statement. East could overruff only a low ruff of
      the next diamond.
    published: yes
    source: https://forums.ebu.co.uk/discussion/comment/11950
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: no, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      status: question
      asks: claim-trump-forgotten
      laws: [68A, 68C, 68D, 70B1, 70B2, 70B3, 68D2(a)]
      no-other-laws: yes

  - id: claim-club-guide-trump-not-drawn
    story: >-
      South stops playing and says "the rest are mine", with nothing about drawing trumps. South has been playing side
      suits for three tricks. East still has a trump, and could ruff if South cashed a diamond next.
    source: A club guide, "When things go wrong in the play"
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: no, claim-trump-forgotten: yes, claim-trump-could-win: yes,
       claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no,
       claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70C, 70A, 70 fn, 68A, 68C, 68D, 70B1, 70B2, 70B3, "83", 92A, 92B]
      no-other-laws: yes
      says: [Doubtful points go against]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-trump-drawn-in-statement
    story: South says "drawing the last trump, and the clubs are good". They are, but West points to that trump.
    source: Law 70C1
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: yes, claim-line-could-fail: no, claim-played-on: no,
       claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [70C1, 70C2, 70C3, 70 fn]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-forgotten-trump-must-fall
    story: South, on lead with only the ace and king of trumps, claims. South had forgotten that West has the four.
    source: Law 70C3
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: no, claim-trump-forgotten: yes, claim-trump-could-win: no,
       claim-line-could-fail: no, claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no,
       concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70C3, 70C1, 70C2, 70 fn, 70A, 70D1, 68A, 68C, 68D, 70B1, 70B2, 70B3, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: stands}]

  - id: wbf-51-marked-finesse-reaching-for-nine
    story: >-
      Dummy has ten, nine and six opposite ace, king, jack, eight and seven. South runs the ten, East follows and West
      discards. With a hand already on dummy's nine, South claims the other four tricks in the suit and says no more.
    published: yes
    source: WBF Commentary, Law 70
    irregularity: claim
    facts:
      {claim-doubt: guess, claim-guess-marked: yes, claim-line-could-fail: no, claim-played-on: no,
       claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [70A, 70E1]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: wbf-51-marked-finesse-no-entry
    story: >-
      Dummy has ten, nine and six opposite ace, king, jack, eight and seven, and no side entry. South runs the ten, East
      follows and West discards. South claims the other four tricks in the suit, without a word and without going for
      the nine.
    published: yes
    source: WBF Commentary, Law 70
    irregularity: claim
    facts:
      {claim-doubt: guess, claim-guess-marked: yes, claim-line-could-fail: yes, claim-played-on: no,
       claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [70A, 70D1]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-two-way-finesse
    story: >-
      South claims with no statement, needing to find the club queen. It could be finessed either way, and nobody has
      shown out. South says that the bidding marked West with it.
    source: Law 70E1
    irregularity: claim
    facts:
      {claim-doubt: guess, claim-guess-marked: no, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70E1, 70 fn]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: wbf-50-duck-found-in-time
    story: >-
      At notrumps with four tricks left, South leads the spade king from dummy's king, queen, jack and six, shows three
      aces and claims three tricks. The defenders accept. Before the next board, East sees that holding up the spade ace
      would force South to guess which ace to throw. South had no count of the hand.
    published: yes
    source: WBF Commentary, Law 69
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-doubt: line, claim-line-could-fail: yes, claim-agreement-established: no, claim-played-on: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70A]
      not-laws: [69B]
      says: [objected in time]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-needs-partners-return
    story: East claims one more trick, with a heart ruff. West is on lead, and might just as well play a club.
    source: Law 70D2
    irregularity: claim
    facts:
      {claim-doubt: partner, claim-partner-could-err: yes, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70D2, 70 fn]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-partner-has-no-choice
    story: East claims one more trick, with a heart ruff. West is on lead and has only hearts.
    source: Law 70D2
    irregularity: claim
    facts:
      {claim-doubt: partner, claim-partner-could-err: no, claim-line-could-fail: no, claim-played-on: no,
       claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [70D2, 70D1, 70 fn, 70A, 68A, 68C, 68D, 70B1, 70B2, 70B3, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-states-a-revoke
    story: >-
      South claims, saying "ruffing a club in dummy", but dummy still has a club. Following suit, South could lose a
      trick on a normal line.
    source: WBF Commentary, Law 70
    irregularity: claim
    facts:
      {claim-doubt: illegal-line, claim-line-could-fail: yes, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70D1, 70 fn, 70A, 68A, 68C, 68D, 70B1, 70B2, 70B3, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-suit-order-unstated
    story: >-
      South, with ace, king, queen and two of the only suit left, claims all four. West has jack and two small. No
      player would start with the two.
    source: Law 70E2
    irregularity: claim
    facts:
      {claim-doubt: suit-order, claim-line-could-fail: no, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70E2]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-gives-away-too-much
    story: >-
      South claims all but one, giving up a trick to a trump that has already been played. South has only trumps left,
      and North objects.
    source: Law 71B
    irregularity: claim
    facts:
      {claim-doubt: conceded, claim-in-correction-period: yes, given-trick-already-won: no,
       conceded-trick-could-be-lost: no, claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no,
       concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [71B, 68B1]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-queen-drops-on-any-line
    story: >-
      South has ace, king and jack of spades opposite three small, and claims three tricks there with no statement. The
      defenders have only two spades left, the queen and a small one, and South plainly has the count. No player of
      South's standard would do anything but cash the ace first.
    source: Law 70D1
    irregularity: claim
    facts:
      {claim-doubt: line, claim-line-could-fail: no, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70D1]
      not-laws: [70E1]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-master-trump-then-winners
    story: >-
      With three cards left, South shows two winning diamonds and a trump, and says that the defenders have no trumps.
      One defender has a higher trump and two winning clubs. South then offers to play the diamonds first.
    published: yes
    source: https://directors.welshbridgeunion.org/2018/12/
    irregularity: claim
    facts:
      {claim-doubt: trump, claim-trump-mentioned: no, claim-trump-forgotten: yes, claim-trump-could-win: yes,
       claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no,
       claim-denied: no, claim-dummy-extra-card: no}
    expect:
      laws: [70C1, 70C2, 70C3]
      says: [even a careless one, any more that the worst normal line gives them]
      effects: [{kind: settle-claim, outcome: changed}]
  - id: dummy-doubts-conceded-trick
    story: When the cards are faced, the only doubt is from dummy, who says that the trick given up could not be lost.
    source: Laws 68D2 and 70A
    irregularity: claim
    facts: {claim-played-on: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-agreement-established: no, claim-doubt: dummy-objected, declarer-would-win-more: yes}
    expect: {laws: [68D2, 70A, 68D2(a), 70B1, 70B2, 70B3, 70D1], not-laws: ["71", 68D1], effects: [{kind: settle-claim, outcome: changed}]}

  - id: claimer-says-trumps-are-drawn
    story: >-
      South claims, saying "trumps are drawn, and the rest are good". East still has a small trump, and could ruff a
      heart.
    source: Law 70C
    irregularity: claim
    facts:
      offender-seat: south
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
      laws: [70C]
      verdict: [East-West get a trick for the trump, Law 70C]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: defenders-claim-names-the-partner
    story: >-
      East claims a ruff, but West, on lead, could as well switch to another suit.
    source: Law 70D2
    irregularity: claim
    facts:
      offender-seat: east
      declarer-seat: south
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: partner
      claim-partner-could-err: yes
    expect:
      laws: [70D2]
      verdict: [North-South get the tricks that West could lose]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: sound-claim-names-the-objectors
    story: >-
      North claims without a word, holding only top cards. West objects that no line was stated.
    source: Laws 70A and 70D1
    irregularity: claim
    facts:
      offender-seat: north
      claim-played-on: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
      claim-doubt: line
      claim-line-could-fail: no
    expect:
      laws: [70A]
      verdict: [The claim stands, East-West]
      effects: [{kind: settle-claim, outcome: stands}]
