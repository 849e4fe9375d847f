package gcworkbench.analysis.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A finding that no other explains, and the findings that follow from it. Only the cause has advice and remedies. */
public record Problem(Finding cause, List<Finding> symptoms) {
    /** Puts each finding under the first earlier one that explains it, directly or through one of its symptoms. */
    public static List<Problem> group(List<Finding> findings) {
        List<Problem> problems = new ArrayList<>();
        for (Finding finding : findings) {
            problems.stream()
                    .filter(problem -> problem.findings()
                            .anyMatch(earlier -> earlier.explains().contains(finding.id())))
                    .findFirst()
                    .ifPresentOrElse(
                            problem -> problem.symptoms.add(finding.asSymptom()),
                            () -> problems.add(new Problem(finding, new ArrayList<>())));
        }
        return List.copyOf(problems);
    }

    /** The cause, and then its symptoms. */
    public Stream<Finding> findings() {
        return Stream.concat(Stream.of(cause), symptoms.stream());
    }
}
