provisions:
  "65": {title: Arranging the tricks}
  65A: Once all four cards of a trick are played, the players turn their own cards face down and keep them close by.
  65B: {title: Showing who won each trick}
  65B1: The card from a trick that the player's side won lies with its length pointing at partner.
  65B2: The card from a trick that the other side won lies with its length pointing at the opponents.
  65B3:
    text: >-
      Any player may say that a card is pointing the wrong way, until that player's side leads or plays to the next
      trick. A later remark may bring in Law 16B.
    readings:
      - {authority: WBF Commentary, text: "Declarer may say so at any time, as dummy cannot misuse the information."}
      - {authority: WBF Commentary, text: "Dummy has this right too, despite the general limits in Law 43. A late remark by dummy is unauthorized information for declarer."}
    mistake: Ending the right as soon as anyone leads to the next trick, as the 2007 code did. It lasts until the speaker's own side plays.
  65C: >-
    Players keep their played cards in a tidy, overlapping row, in the order played. The play can then be gone through
    afterwards, to settle who won how many tricks or when a card was played.
  65D: >-
    Players should leave their played cards in order until the number of tricks is agreed. Anyone who does not follow
    Law 65 puts at risk the right to claim a doubtful trick, or to allege or deny a revoke.
  "66": {title: Looking at tricks}
  66A:
    text: >-
      Declarer or a defender may have all the cards of the trick just played shown. The right ends when that player's own
      card is turned face down, or when that player's side leads or plays to the next trick.
    mistake: Letting a player see the last trick after turning the player's own card over.
  66B: >-
    Declarer and the defenders may each look at their own last card, without showing it, until their side leads or plays
    to the next trick.
  66C: >-
    After that, nobody may look at turned tricks until play ends. The exception is a specific order from the director,
    for instance to check an alleged revoke.
  66D: >-
    When play has ended, played and unplayed cards may be looked at to settle whether there was a revoke, or how many
    tricks each side won. Players should handle only their own cards. If the director can no longer find out the facts,
    and just one side has mixed its cards, the director shall decide for the other side.

irregularities:
  trick-inspection:
    title: Looking at or arranging tricks
    summary: A player wants to see a trick again, a card points the wrong way, or played cards were mixed up
    aliases: [last trick, quitted trick, card pointed wrongly, mixed cards]
    law: ["65", "66"]
    who: Which player asked, spoke or has the cards in question?
    roles: {offender: the player, partner: "the player's partner"}
    decision: trick-inspection
    see-also: [revoke-inquiry, disputed-score, defective-trick]

facts:
  trick-request:
    ask: What has happened?
    choices:
      last-trick: {label: "{Offender} wants to see the trick just played", law: 66A}
      own-card: {label: "{Offender} wants to check their own last card", law: 66B}
      earlier-trick: {label: "During play, {offender} wants to see an earlier trick", law: 66C}
      pointed-wrongly: {label: "During play, {offender} said a card points the wrong way", law: 65B3}
      untidy: {label: "{Offender}'s played cards are not in a proper row", law: 65C}
      after-play: {label: "After play, a revoke or the number of tricks is disputed", law: 66D}
      wrong-count: {label: "{Offender} has played too many or too few cards", law: "67"}
  trick-requester:
    ask: Which player is it?
    complete: yes
    choices:
      declarer: {label: Declarer, means: The player is declarer}
      defender: {label: A defender, means: The player is a defender}
      dummy: {label: Dummy, means: The player is dummy}
  requester-side-played-on:
    ask: Had {offender}'s side already led or played to the next trick?
    type: yes-no
    yes: That side had led or played to the next trick
    no: That side had not yet led or played to the next trick
    law: [65B3, 66A, 66B]
    help: A card from either partner counts. A lead by the other side does not.
  own-card-turned:
    ask: Has {offender} turned their own card face down?
    type: yes-no
    yes: The player's own card is face down
    no: The player's own card is still face up
    law: 66A
    help: It does not matter whether the other three have turned theirs.
  play-reconstructed:
    ask: With the cards face up, can you work out what happened?
    test: You can if the four rows, and what the players agree on, show each trick in dispute.
    type: yes-no
    by: director
    yes: The play can be worked out
    no: The play can no longer be worked out
    law: 66D
    help: >-
      Have all four players turn their own cards over one trick at a time. Where a row is out of order, use the other
      rows and what the players agree on.
    examples:
      - {text: "One defender has shuffled, but the other three rows are in order and show every trick.", answer: yes, source: Our reading of Law 66D}
      - {text: "The player said to have revoked has shuffled, and nobody agrees which card went on which trick.", answer: no, source: Our reading of Law 66D}
  cards-mixed-by:
    ask: Who has mixed up their played cards?
    law: [66D, 65D]
    complete: yes
    choices:
      one-side: {label: One side only, means: Only one side has mixed its cards}
      both-sides: {label: Both sides, means: Both sides have mixed their cards}
      nobody: {label: Nobody, means: Nobody has mixed the cards}

seating:
  - {when: {trick-requester: defender}, player: offender, sits: [left, right], of: declarer, why: A defender sits next to declarer.}
  - {when: {trick-requester: declarer}, player: offender, sits: same, of: declarer, why: That is not declarer's seat.}
  - {when: {trick-requester: dummy}, player: offender, sits: opposite, of: declarer, why: Dummy sits opposite declarer.}

decisions:
  trick-inspection:
    title: Looking at and arranging tricks
    ask: [trick-request, trick-requester, requester-side-played-on, own-card-turned]
    rules:
      # Law 65
      - id: inspection.untidy
        when: {trick-request: untidy}
        law: [65A, 65C]
        say: "{Offender} must turn each played card over, and keep them in one overlapping row, in the order played."
        verdict: same
        also:
          - {law: 65D, say: "Leave them until the tricks are agreed. Otherwise you may lose a dispute over a trick or a revoke."}
        then: trick-pointing
      - id: inspection.pointed-in-time
        when: {trick-request: pointed-wrongly, requester-side-played-on: no}
        law: [65B3, 43A1(b)]
        say: "{Offender} was in time to point that out."
        verdict: same
        more: Any player, even dummy, may do so until that player's side plays to the next trick.
        then: trick-pointing
      - id: inspection.pointed-late-by-declarer
        when: {trick-request: pointed-wrongly, requester-side-played-on: yes, trick-requester: declarer}
        law: 65B3
        authority: WBF Commentary
        say: Declarer may point that out at any time.
        verdict: same
        then: trick-pointing
      - id: inspection.pointed-late
        when: {trick-request: pointed-wrongly, requester-side-played-on: yes, trick-requester: [defender, dummy]}
        law: 65B3
        say: The right to point that out ended when {offender}'s side played to the next trick.
        verdict: "{Offender} spoke too late. {Partner} must not be helped by the remark."
        then: late-pointing-remark

      # Law 66
      - id: inspection.trick-shown
        when: {trick-request: last-trick, trick-requester: [declarer, defender], requester-side-played-on: no, own-card-turned: no}
        law: 66A
        say: "{Offender} may see the trick. Everyone, please show the card you played to it."
        verdict: same
      - id: inspection.card-turned
        when: {trick-request: last-trick, trick-requester: [declarer, defender], requester-side-played-on: no, own-card-turned: yes}
        law: 66A
        say: "{Offender}'s own card is turned over, so {offender} cannot see the trick again."
        verdict: same
        also:
          - {law: 66B, say: "You may look at your own card, without showing it, until your side plays to the next trick."}
      - id: inspection.own-card
        when: {trick-request: own-card, trick-requester: [declarer, defender], requester-side-played-on: no}
        law: 66B
        say: "{Offender} may look at their own last card, but not show it, until their side plays to the next trick."
        verdict: same
      - id: inspection.too-late
        when: {trick-request: [last-trick, own-card], trick-requester: [declarer, defender], requester-side-played-on: yes}
        law: [66C, 66A, 66B]
        say: It is too late. {Offender} may not look at those cards until play ends, unless I order it.
        verdict: same
      - id: inspection.dummy
        when: {trick-request: [last-trick, own-card], trick-requester: dummy}
        law: [66A, 66B, 43A1(c)]
        say: Only declarer and the defenders have that right. Dummy must wait until play ends.
        verdict: same
      - id: inspection.earlier-trick
        when: {trick-request: earlier-trick}
        law: 66C
        say: Nobody may look at earlier tricks until play ends, unless I order it.
        verdict: same
        also:
          - {law: [66C, 61C], do: "You may order it to check something, such as a revoke. Alleging one gives a player no right to look."}
      - {id: inspection.after-play, when: {trick-request: after-play}, then: {decision: inspection-after-play, without: offender-seat}}

      - {id: inspection.wrong-count, when: {trick-request: wrong-count}, law: "67", then: card-count}

  late-pointing-remark:
    title: A late remark about a wrongly pointed card
    rules:
      - id: inspection.late-remark
        when: {play-over: no}
        law: 16B1(a)
        say: "{Partner} must not choose a play that the remark suggests, if there is a real alternative. Play on."
        so-far: same
        also: {law: 16B1(a), say: Call me at the end if it seems to have mattered.}
        then: {decision: use-of-information, wait: after-play}
    otherwise: use-of-information

  inspection-after-play:
    title: Going through the cards after play
    rules:
      - id: inspection.reconstructed
        when: {play-reconstructed: yes}
        law: 66D
        say: The cards show what happened, and I will rule on that. Please handle only your own cards.
        verdict: same
        follow-ups:
          - {when: The cards show a revoke, say: I will now rule on the revoke., law: "64", irregularity: revoke, facts: {play-over: yes}}
      - id: inspection.one-side-mixed
        when: {play-reconstructed: no, cards-mixed-by: one-side}
        law: [66D, 65D]
        say: I cannot tell what happened, and only one side has mixed its cards. I must decide for the other side.
        verdict: same
        follow-ups:
          - {when: That means there was a revoke, say: I will now rule on the revoke., law: "64", irregularity: revoke, facts: {play-over: yes}}
      - id: inspection.unsettled
        when: {play-reconstructed: no, cards-mixed-by: [both-sides, nobody]}
        law: [66D, 85A1, 85B]
        say: The cards do not settle it, and neither side is more to blame. I will hear you all and decide.
        verdict: same
        do: Go by what is more likely on the evidence. If you still cannot tell, make a ruling that lets the game go on.

passages:
  trick-pointing:
    id: inspection.pointing
    title: Which way a played card points
    law: [65B1, 65B2]
    say: Point the card at your partner if your side won the trick, and at the opponents if they did.
