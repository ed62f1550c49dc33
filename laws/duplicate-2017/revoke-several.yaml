# More than one revoke on a board. The provisions are those of Laws 62 and 64.

facts:
  other-revoke-kind:
    ask: Who made the other revoke?
    law: [64B2, 64B7, 62C3]
    help: With three revokes or more, choose the lowest answer in the list that fits any of them.
    choices:
      same-suit: {label: "The same player, in the same suit", means: The same player revoked again in the same suit}
      other-suit: {label: "The same player, in another suit", means: The same player also revoked in another suit}
      partner: {label: "{Partner}", means: "{Partner} also revoked"}
      opponents: {label: "The other side, on a different trick", means: The other side revoked on a different trick}
      same-trick: {label: "The other side, on the same trick", means: Both sides revoked on the same trick}
  other-revoke-established:
    ask: Is that other revoke established too?
    type: yes-no
    yes: The other revoke is established too
    no: The other revoke is not established
    law: 63A
    help: It is established if the side that made it has since played or named a card for the next trick, claimed or conceded.
  revokes-counted:
    ask: >-
      How many of their established revokes count? Leave out dummy's, trick twelve, a penalty card not played, a
      player's repeat in one suit, and any raised too late.
    type: count
    from: 0
    to: 6
    means: "The automatic transfer applies to {n:revoke}"
    law: 64B
    help: >-
      Too late means after a non-offender called on the next board, or after the round. Also leave out a defender's
      revoke on a card that dummy led without its being called. Leave out, too, one that an opponent's claim
      stopped from being established. The next questions are about the revokes that count.
  revoke-cards-won:
    ask: Which of the two revoke cards won its trick?
    law: [64A, 64A fn]
    help: A trick won by partner does not count. Nor does dummy's trick count for declarer.
    choices:
      neither: {label: Neither, means: Neither revoke card won its trick}
      first: {label: Only the first, means: Only the first revoke card won its trick}
      second: {label: Only the second, means: Only the second revoke card won its trick}
      both: {label: Both, means: Both revoke cards won their tricks}
  first-revoke-won:
    ask: Did the player who made the first revoke win that trick?
    type: yes-no
    yes: The first revoke card won its trick
    no: The first revoke card did not win its trick
    law: [64A, 64A fn]
    help: A trick won by partner does not count. Nor does dummy's trick count for declarer.
  second-revoke-won:
    ask: Did the player who made the second revoke win that trick?
    type: yes-no
    yes: The second revoke card won its trick
    no: The second revoke card did not win its trick
    law: [64A, 64A fn]
    help: A trick won by partner does not count. Nor does dummy's trick count for declarer.
  tricks-from-first-revoke:
    ask: How many tricks did {offenders} win from the first revoke trick onward, counting that trick?
    means: "{Offenders} won {n:trick} from the first revoke onward"
    type: count
    from: 0
    to: 13
    law: 64A
  tricks-from-second-revoke:
    ask: How many tricks did {offenders} win from the second revoke trick onward, counting that trick?
    means: "{Offenders} won {n:trick} from the second revoke onward"
    type: count
    from: 0
    to: 13
    law: 64A
  revoke-tricks-set-aside:
    ask: >-
      Take the revokes in order. For each, set aside the earliest tricks that {offenders} won from that trick onward: two
      if the revoke card won, otherwise one. Use no trick twice. How many have you set aside?
    type: count
    from: 0
    to: 12
    means: "You set aside {n:trick} for the revokes"
    law: 64A
    authority: Our reading of Law 64A
    help: Lay out the side's played cards in order. When a revoke has too few tricks left after it, take only those that there are.
  repeat-revoke-damage:
    ask: Would {non-offenders} likely have ended with more tricks if only the first revoke had happened?
    type: yes-no
    by: director
    yes: Repeating the revoke cost {non-offenders} tricks
    no: Repeating the revoke cost {non-offenders} nothing
    law: 64C2(a)
    authority: WBF Commentary
    help: >-
      Leave the first revoke in place and have the offender follow suit from then on. Add any transfer for the first
      revoke to that result, and to the table result, and compare the two.
    examples:
      - text: >-
          Holding jack and nine, East discards on dummy's ace and again on the king, and later wins with the jack.
          Following the second time would have let the jack drop under the queen.
        answer: yes
        source: WBF Commentary, Example 46
      - {text: "West twice discards on declarer's winning clubs, and throws the overlooked small club on the last trick.", answer: no}
  both-revokes-damage:
    ask: Is either side worse off than it would likely have been with no revoke at all?
    type: yes-no
    by: director
    yes: A side is worse off for the revokes
    no: Neither side is worse off for the revokes
    law: 64C2(b)
    help: Go back to the first revoke, and work out the likely result with everyone following suit. Compare it with the table result.
    examples:
      - {text: "Declarer's revoke is a ruff that steals a trick. A defender's revoke is a discard that changes nothing.", answer: yes}
      - {text: "Each side discards once when it could follow, and every trick goes where it would have gone.", answer: no}

impossible:
  - why: A revoke card that won its trick is a trick won by that side.
    when:
      - {revoke-cards-won: [first, second, both], tricks-from-first-revoke: 0}
      - {revoke-cards-won: both, tricks-from-first-revoke: 1}
      - {revoke-cards-won: [second, both], tricks-from-second-revoke: 0}
  - why: The answers disagree on which revoke card won its trick.
    when:
      - {first-revoke-won: yes, revoke-cards-won: [neither, second]}
      - {first-revoke-won: no, revoke-cards-won: [first, both]}
      - {second-revoke-won: yes, revoke-cards-won: [neither, first]}
      - {second-revoke-won: no, revoke-cards-won: [second, both]}
  - why: Once play has ended and no claim is open, every revoke that was not corrected is established.
    in-any-call: yes
    when:
      - {other-revoke-established: no, since-revoke: accepted-claim}
      - {other-revoke-established: no, revoke-raised-late: yes, revoke-claim-disputed: no}
      - {other-revoke-established: no, revoke-hands-returned: yes, revoke-claim-disputed: no}
      - {other-revoke-established: no, defective-trick-noticed: after-play}
      - {since-revoke: [nothing, opponent-claimed, told-to-play], defective-trick-noticed: after-play}

decisions:
  # Reached from a revoke that has just been corrected, so any other by the same player came earlier and is established.
  revoke-others:
    title: Another revoke, besides the one corrected
    ask: [other-revoke, other-revoke-kind]
    rules:
      - {id: several-revokes.none, when: {other-revoke: no}}
      - id: several-revokes.earlier
        when: {other-revoke: yes, other-revoke-kind: [same-suit, other-suit]}
        law: [63A1, 63B]
        say: The earlier revoke is different. It stands, because {offenders} have played on since.
        then: [earlier-revoke]
      - id: several-revokes.by-another
        when: {other-revoke: yes, other-revoke-kind: [partner, opponents, same-trick]}
        law: [64A, 64B7]
        do: >-
          Now rule on the other revoke, as if it were the only one. A revoke that is corrected in time does not cancel
          the transfer for another.

  earlier-revoke:
    title: The same player's earlier revoke
    ask: [offender]
    rules:
      - id: several-revokes.earlier-by-dummy
        when: {offender: dummy}
        law: 64B3
        say: No trick is transferred automatically for a revoke by dummy.
        then: [{decision: revoke-redress, with: {other-revoke: no}}]
      - id: several-revokes.earlier-by-player
        when: {offender: [defender, declarer]}
        do: The next questions are about the earlier revoke. If that was repeated too, answer for the first, and make good what the repeat gained.
        law: [64A, 64C2(a)]
        then:
          - decision: revoke-cost
            with: {other-revoke: no, revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-on-uncalled-lead: no}

  later-revoke-corrected:
    title: The other revoke is not established
    ask: [other-revoke-kind]
    rules:
      - id: several-revokes.later-by-offender
        when: {other-revoke-kind: [same-suit, other-suit]}
        law: 62A
        say: That was the first revoke. The later one has been noticed in time.
        then: [revoke-corrected]
      - id: several-revokes.later-by-another
        when: {other-revoke-kind: [partner, opponents, same-trick]}
        law: [62A, 62B, 62C1]
        say: >-
          The other revoke was noticed in time, so that player must change to a legal card. A defender's card taken back
          is a major penalty card. Opponents who played after it may change their cards.
        also:
          - {law: 64B7, do: "Rule on that revoke by itself for the details. Once corrected, it does not cancel any transfer for this one."}

  several-revokes:
    title: Several established revokes by one side
    ask: [revokes-counted, play-over]
    rules:
      - id: several-revokes.none-counts
        when: {revokes-counted: 0}
        law: 64B
        say: None of these revokes carries an automatic transfer.
        then: [revoke-redress]
      - id: several-revokes.one-counts
        when: {revokes-counted: 1}
        law: 64B
        say: Only one of these revokes can carry an automatic transfer.
        then: [revoke-transfer]
      - id: several-revokes.during-play
        when: {revokes-counted: {from: 2}, play-over: no}
        law: [64A, 64C1]
        say: >-
          Call me back at the end of play. Each revoke may cost one or two tricks, out of those won from that revoke
          onward. I will then check that this makes up for them.
        then: [{decision: several-revokes-tricks, wait: after-play}]
      - id: several-revokes.after-play
        when: {revokes-counted: {from: 2}, play-over: yes}
        then: [several-revokes-tricks]

  # Two revokes cost the least of: what both demand; the tricks won since the first; and the first's demand plus the
  # tricks won since the second. One question settles both cards, but a caller may state each card by itself.
  several-revokes-tricks:
    title: How many tricks several revokes cost
    ask: [revokes-counted, tricks-from-first-revoke, revoke-cards-won, first-revoke-won, second-revoke-won,
          tricks-from-second-revoke, revoke-tricks-set-aside]
    rules:
      - id: several-revokes.neither-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: neither, first-revoke-won: no, second-revoke-won: no}
        law: 64A2
        authority: Our reading of Law 64A
        say: For the two revokes, {offenders} give {non-offenders} {tricks:trick}.
        penalty: [{kind: transfer-tricks, tricks: "min(2, min(tricks-from-first-revoke, 1 + tricks-from-second-revoke))", to: non-offenders}]
        then: [several-revokes-limit]
      - id: several-revokes.first-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: first, first-revoke-won: yes, second-revoke-won: no}
        law: [64A1, 64A2]
        authority: Our reading of Law 64A
        say: For the two revokes, {offenders} give {non-offenders} {tricks:trick}.
        penalty: [{kind: transfer-tricks, tricks: "min(3, min(tricks-from-first-revoke, 2 + tricks-from-second-revoke))", to: non-offenders}]
        then: [several-revokes-limit]
      - id: several-revokes.second-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: second, first-revoke-won: no, second-revoke-won: yes}
        law: [64A1, 64A2]
        authority: Our reading of Law 64A
        say: For the two revokes, {offenders} give {non-offenders} {tricks:trick}.
        penalty: [{kind: transfer-tricks, tricks: "min(3, min(tricks-from-first-revoke, 1 + tricks-from-second-revoke))", to: non-offenders}]
        then: [several-revokes-limit]
      - id: several-revokes.both-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: both, first-revoke-won: yes, second-revoke-won: yes}
        law: 64A1
        authority: Our reading of Law 64A
        say: For the two revokes, {offenders} give {non-offenders} {tricks:trick}.
        penalty: [{kind: transfer-tricks, tricks: "min(4, min(tricks-from-first-revoke, 2 + tricks-from-second-revoke))", to: non-offenders}]
        then: [several-revokes-limit]
      - id: several-revokes.three-or-more
        when: {revokes-counted: {from: 3}}
        law: [64A1, 64A2]
        authority: Our reading of Law 64A
        say: For the {revokes-counted} revokes, {offenders} give {non-offenders} {tricks:trick}.
        penalty: [{kind: transfer-tricks, tricks: revoke-tricks-set-aside, to: non-offenders}]
        then: [several-revokes-limit]
      - id: several-revokes.nothing-won
        overrides:
          - several-revokes.neither-won
          - several-revokes.first-won
          - several-revokes.second-won
          - several-revokes.both-won
          - several-revokes.three-or-more
        when: {tricks-from-first-revoke: 0}
        law: 64B1
        say: "{Offenders} won nothing from the first revoke onward, so no trick is transferred."
        also:
          - {law: 64C1, do: "If a revoke that you left out came earlier, adjust the score for any damage that it did."}

  several-revokes-limit:
    title: No trick is given twice
    rules:
      - id: several-revokes.limit
        law: [64A, 64C2(a)]
        authority: Our reading of Law 64A
        do: >-
          The law does not say how transfers combine. Each revoke is paid from tricks won at or after it, and no trick is
          given twice. If a revoke was also repeated in its suit, make good whatever the repeat gained.
        then: [revoke-damage]

  both-sides-redress:
    title: When the damage from both sides' revokes is looked at
    ask: [play-over]
    rules:
      - id: both-revokes.later
        when: {play-over: no}
        law: 64C2(b)
        say: Call me back after play. If either side has lost by the revokes, I will adjust the score.
        then: [{decision: both-revokes-damage, wait: after-play}]
      - {id: both-revokes.now, when: {play-over: yes}, then: [both-revokes-damage]}

  both-revokes-damage:
    title: Whether either side lost by the revokes
    ask: [both-revokes-damage]
    rules:
      - id: both-revokes.no-damage
        when: {both-revokes-damage: no}
        law: 64C2(b)
        say: Neither side has lost by the revokes, so the result stands.
      - id: both-revokes.adjusted
        when: {both-revokes-damage: yes}
        law: [64C2(b), 12C1(c)]
        say: I am changing the score to the likely result if nobody had revoked.
        do: If several results were likely, you may weight them. Both sides are at fault, so lean towards neither.
        penalty: [{kind: adjust-score, score: assigned}]
