# What each of one side's several revokes adds to the transfer. `review` puts every revoke in a record through this.

irregularities:
  revoke-tally:
    title: Counting several revokes
    summary: One side made several established revokes. Count them one by one, latest first
    law: ["64"]
    decision: revoke-tally
    see-also: [revoke]

facts:
  tally-cost-alone:
    ask: How many tricks would this revoke cost if it were the only one, and its side had won every later trick?
    type: count
    from: 0
    to: 13
    means: "By itself it would cost {n:trick}"
    law: [64A, 64B]
    help: >-
      Rule on it as a single revoke to find out. This count is for one side's revokes only. If both sides have made an
      established revoke, rule on the board under Revoke.
  tally-repeat:
    ask: Had the same player already made an established revoke in the same suit?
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

decisions:
  revoke-tally:
    title: What one revoke among several adds
    ask: [tally-cost-alone, tally-repeat, tally-tricks-won, tally-tricks-given]
    rules:
      - id: revoke-tally.counts
        law: 64A
        authority: Our reading of Law 64A
        say: For this revoke, {offenders} give {non-offenders} {tricks:trick}.
        penalty: [{kind: transfer-tricks, tricks: "min(tally-cost-alone, max(0, tally-tricks-won - tally-tricks-given))", to: non-offenders}]
        also:
          - law: [64A, 64C1]
            authority: Our reading of Law 64A
            do: >-
              The law does not say how transfers combine. We give no trick twice. Once every revoke is counted, adjust
              the score if {non-offenders} are still worse off.
      - id: revoke-tally.repeat
        overrides: [revoke-tally.counts]
        when: {tally-repeat: yes}
        law: [64B2, 64C2(a)]
        say: Repeating a revoke in the same suit adds no tricks automatically.
        do: Adjust the score if the repeat cost {non-offenders} tricks.
      - id: revoke-tally.no-transfer
        overrides: [revoke-tally.repeat]
        when: {tally-cost-alone: 0}
        law: [64B, 64C1]
        say: This revoke adds no tricks automatically.
        do: Once every revoke is counted, adjust the score if {non-offenders} are still worse off.
