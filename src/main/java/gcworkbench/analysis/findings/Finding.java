package gcworkbench.analysis.findings;

import gcworkbench.model.columns.TimeRange;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A problem that a rule found.
 *
 * @param what what happened, with its numbers
 * @param why why it matters
 * @param advice what to do that is no JVM flag; it may be empty
 * @param evidence where to see it
 * @param remedies flags to try, the most promising first
 * @param explains the ids of the findings that are its symptoms, if they are raised too
 */
public record Finding(
        String id,
        String title,
        String what,
        String why,
        String advice,
        TimeRange evidence,
        List<Remedy> remedies,
        Set<String> explains)
        implements FindingRule.Answer {
    public Finding(String id, String title, String what, String why, String advice, TimeRange evidence) {
        this(id, title, what, why, advice, evidence, List.of(), Set.of());
    }

    public Finding withRemedies(List<Remedy> offered) {
        return new Finding(id, title, what, why, advice, evidence, List.copyOf(offered), explains);
    }

    public Finding withAdvice(String changed) {
        return new Finding(id, title, what, why, changed, evidence, remedies, explains);
    }

    public Finding explaining(String... ids) {
        return explaining(List.of(ids));
    }

    /** Adds to the symptoms that it explains. */
    public Finding explaining(List<String> ids) {
        Set<String> all = Stream.concat(explains.stream(), ids.stream()).collect(Collectors.toUnmodifiableSet());
        return new Finding(id, title, what, why, advice, evidence, remedies, all);
    }

    /** A symptom gives no advice of its own, which might contradict that for its cause. */
    Finding asSymptom() {
        return new Finding(id, title, what, why, "", evidence, List.of(), explains);
    }

    /** All of it as one paragraph. */
    public String text() {
        return Stream.concat(
                        Stream.of(what, why, advice),
                        remedies.stream().map(remedy -> remedy.text() + " Try " + remedy.flagsText() + "."))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
