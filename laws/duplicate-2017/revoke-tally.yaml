# Any number of revokes by one side, counted one at a time. `review` puts every revoke in a record through this, and
# gives the counts to the revoke. At the table, two or three are simpler in revoke-count.yaml.

irregularities:
  revoke-tally:
    title: Counting several revokes
    summary: One side made four or more established revokes. Count them one by one, latest first
    law: ["64"]
    who: Who made the first revoke?
    decision: revoke-tally
    see-also: [revoke]

facts:
  tally-cost-alone:
    ask: Look this one up under Revoke, as if it were the only one. How many tricks does it cost?
    type: count
    from: 0
    to: 13
    means: "By itself it would cost {n:trick}"
    law: [64A, 64B]
    help: >-
      This count is for one side's revokes only. If both sides have made an established revoke, rule on the board under
      Revoke.
  tally-repeat:
    ask: Had the same player already revoked in the same suit?
    type: yes-no
    yes: The same player had already revoked in that suit
    no: It was that player's first revoke in the suit
    law: 64B2
    help: The suit is the one that was led.
  tally-tricks-won:
    ask: How many tricks did {offenders} win from this revoke onward, counting its own trick?
    type: count
    from: 0
    to: 13
    means: "{Offenders} won {n:trick} from this revoke onward"
    law: 64A
  tally-tricks-given:
    ask: How many tricks have you already counted for their later revokes?
    type: count
    from: 0
    to: 13
    means: "Their later revokes have cost {n:trick}"
    law: 64A
    help: Start with the latest revoke, for which the answer is none.
  revokes-counted:
    ask: How many of the revokes carry a transfer?
    type: count
    from: 0
    to: 13
    means: "The automatic transfer applies to {n:revoke}"
    law: 64B
    help: If you are not sure, go back and give the number of revokes made. The next questions are about those that you count.
  revoke-cards-won:
    ask: Which of the two revoke cards won its trick?
    law: [64A, 64A fn]
    complete: yes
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
    ask: How many tricks do the revokes cost in all?
    type: count
    from: 0
    to: 12
    means: "You set aside {n:trick} for the revokes"
    law: 64A
    authority: Our reading of Law 64A
    help: >-
      Take the revokes in order. For each, set aside the earliest tricks that {offenders} won from that trick onward: two
      if the revoke card won, otherwise one. Use no trick twice. When too few are left, take only those that there are.

impossible:
  # No side can have 13 that carry a transfer, so that value stands for "not counted".
  - why: Give either the number of revokes made, or the number that carry a transfer.
    when:
      - {revokes-made: [two, three, more], revokes-counted: {to: 12}}
      - {revokes-made: counted, revokes-counted: 13}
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

decisions:
  revoke-tally:
    title: What one revoke among several adds
    ask: [tally-cost-alone, tally-repeat, tally-tricks-won, tally-tricks-given]
    match: first
    rules:
      - id: revoke-tally.no-transfer
        when: {tally-cost-alone: 0}
        law: [64B, 64C1]
        say: This revoke adds no tricks automatically.
        verdict: same
        do: Once every revoke is counted, adjust the score if {non-offenders} are still worse off.
      - id: revoke-tally.repeat
        when: {tally-repeat: yes}
        law: [64B2, 64C2(a)]
        say: Repeating a revoke in the same suit adds no tricks automatically.
        verdict: same
        do: Adjust the score if the repeat cost {non-offenders} tricks.
      - id: revoke-tally.counts
        law: 64A
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for this revoke."
        verdict: same
        more: The law does not say how transfers combine. We give no trick twice.
        penalty: {kind: transfer-tricks, tricks: "min(tally-cost-alone, max(0, tally-tricks-won - tally-tricks-given))", to: non-offenders}
        also:
          - {law: 64C1, do: "Once every revoke is counted, adjust the score if {non-offenders} are still worse off."}

  # The revoke that counts may be either partner's, so this is asked with no seats.
  counted-revoke-winner:
    title: The one revoke that carries a transfer
    asking: {revoke-trick-winner: "Take the revoke that counts, and call its player the offender. Who won that trick?"}
    rules:
      - {id: counted-revoke.won, when: {revoke-trick-winner: offender}, law: 64B, more: The revoke card that counts won its trick.}
      - {id: counted-revoke.partner-won, when: {revoke-trick-winner: partner}, law: 64B, more: Its player's partner won that trick.}
    otherwise: nothing

  # Two revokes cost the least of: what both demand; the tricks won since the first; and the first's demand plus the
  # tricks won since the second. One question settles both cards, but a caller may state each card by itself.
  several-revokes-tricks:
    title: How many tricks several revokes cost
    ask: [revokes-counted, tricks-from-first-revoke, revoke-cards-won, first-revoke-won, second-revoke-won,
          tricks-from-second-revoke, revoke-tricks-set-aside]
    match: first
    rules:
      - id: several-revokes.nothing-won
        when: {tricks-from-first-revoke: 0}
        law: 64B1
        say: "No trick is transferred: {offenders} won nothing from the first revoke onward."
        verdict: same
        also:
          - {law: 64C1, do: "If a revoke that you left out came earlier, adjust the score for any damage that it did."}
      - id: several-revokes.neither-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: neither, first-revoke-won: no, second-revoke-won: no}
        law: 64A2
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for the two revokes."
        verdict: same
        penalty: [{kind: transfer-tricks, tricks: "min(2, min(tricks-from-first-revoke, 1 + tricks-from-second-revoke))", to: non-offenders}]
        then: several-revokes-limit
      - id: several-revokes.first-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: first, first-revoke-won: yes, second-revoke-won: no}
        law: [64A1, 64A2]
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for the two revokes."
        verdict: same
        penalty: [{kind: transfer-tricks, tricks: "min(3, min(tricks-from-first-revoke, 2 + tricks-from-second-revoke))", to: non-offenders}]
        then: several-revokes-limit
      - id: several-revokes.second-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: second, first-revoke-won: no, second-revoke-won: yes}
        law: [64A1, 64A2]
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for the two revokes."
        verdict: same
        penalty: [{kind: transfer-tricks, tricks: "min(3, min(tricks-from-first-revoke, 1 + tricks-from-second-revoke))", to: non-offenders}]
        then: several-revokes-limit
      - id: several-revokes.both-won
        when: {revokes-counted: {to: 2}, revoke-cards-won: both, first-revoke-won: yes, second-revoke-won: yes}
        law: 64A1
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for the two revokes."
        verdict: same
        penalty: [{kind: transfer-tricks, tricks: "min(4, min(tricks-from-first-revoke, 2 + tricks-from-second-revoke))", to: non-offenders}]
        then: several-revokes-limit
      - id: several-revokes.three-or-more
        when: {revokes-counted: {from: 3}}
        law: [64A1, 64A2]
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for the {revokes-counted} revokes."
        verdict: same
        penalty: [{kind: transfer-tricks, tricks: revoke-tricks-set-aside, to: non-offenders}]
        then: several-revokes-limit

passages:
  several-revokes-limit:
    id: several-revokes.limit
    title: No trick is given twice
    law: [64A, 64C2(a)]
    authority: Our reading of Law 64A
    do: If a revoke was also repeated in its suit, make good whatever the repeat gained.
    more: The law does not say how transfers combine. Each revoke is paid from tricks won at or after it, and no trick is given twice.
    then: revoke-damage
