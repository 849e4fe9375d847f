package gcworkbench.analysis.rules;

import gcworkbench.model.columns.TimeRange;

/**
 * A problem that a rule found.
 *
 * @param what what happened, with its numbers
 * @param evidence where to see it
 */
public record Finding(String id, String title, String what, String why, String advice, TimeRange evidence)
        implements FindingRule.Answer {
    public String text() {
        return what + " " + why + " " + advice;
    }
}
