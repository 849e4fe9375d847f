package gcworkbench.suite;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.Recording;
import gcworkbench.open.Opener;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs the suite and prints its score. The arguments choose JVMs, such as 17-g1, and programs, such as Backlog; without
 * any of a kind, all run. With "remedies", each remedy of a faulty program is tried too. Logs are kept in target/suite/logs,
 * and "logs" scores those again without running anything.
 */
public final class SuiteScore {
    private static final List<String> JVMS = List.of(
            "8-parallel 8-cms 8-g1 11-parallel 11-g1 17-serial 17-g1 17-shenandoah 21-g1 21-zgc 21-zgc-generational 25-serial 25-parallel 25-g1 25-zgc 25-shenandoah-generational"
                    .split(" "));

    private static final Path LOGS = Path.of("target/suite/logs");

    private final Map<String, int[]> scores = new TreeMap<>();

    private SuiteScore() {}

    public static void main(String[] arguments) throws Exception {
        List<String> jvms =
                Arrays.stream(arguments).filter(word -> word.matches("\\d.*")).toList();
        List<SuiteProgram> programs = Arrays.stream(arguments)
                .filter(word -> word.matches("[A-Z].*"))
                .map(SuiteProgram::named)
                .toList();
        SuiteScore score = new SuiteScore();
        for (String name : jvms.isEmpty() ? JVMS : jvms) {
            SuiteJvm jvm = SuiteJvm.of(name);
            if (SuiteRun.home(jvm.feature()).isEmpty()) {
                System.out.println(jvm + " is left out: its JDK was not found.");
                continue;
            }
            for (SuiteProgram program : programs.isEmpty() ? List.of(SuiteProgram.values()) : programs) {
                if (List.of(arguments).contains("logs")) {
                    score.judgeKeptLog(program, jvm);
                } else if (program.appliesTo(jvm)) {
                    score.run(program, jvm, List.of(arguments).contains("remedies"));
                }
            }
        }
        score.scores.forEach((label, counts) -> System.out.printf("%-32s %d of %d%n", label, counts[0], counts[1]));
        System.exit(0);
    }

    private void run(SuiteProgram program, SuiteJvm jvm, boolean triesRemedies) throws Exception {
        SuiteRun run = SuiteRun.of(program, jvm, List.of());
        Files.createDirectories(LOGS);
        Files.copy(run.log(), log(program, jvm), StandardCopyOption.REPLACE_EXISTING);
        judge(program, jvm, run.recording());
        if (jvm.feature() > 8) {
            List<String> disagreements = run.disagreements();
            count("Runs that agree with their log", disagreements.isEmpty());
            disagreements.forEach(id -> System.out.println("      DIFFERS from its log in " + id));
        }
        if (triesRemedies && !program.isHealthy()) {
            for (Remedy remedy : Findings.of(run.recording()).remedies()) {
                Recording changed = SuiteRun.of(program, jvm, remedy.flags()).recording();
                boolean isGone = !Rig.findingIds(changed).contains(program.fault());
                count("Remedies that ended the finding", isGone);
                System.out.println("      " + remedy.flagsText() + ": " + Rig.findingIds(changed) + ", time stopped "
                        + timeStopped(run.recording()) + " to " + timeStopped(changed));
            }
        }
    }

    private void judgeKeptLog(SuiteProgram program, SuiteJvm jvm) throws IOException {
        if (Files.exists(log(program, jvm))) {
            judge(program, jvm, Opener.openRecording(log(program, jvm)).recording());
        }
    }

    private void judge(SuiteProgram program, SuiteJvm jvm, Recording recording) {
        boolean isRight = SuiteRun.isJudgedRightly(program, recording);
        count(program.isHealthy() ? "Healthy programs not accused" : "Faults named", isRight);
        System.out.println(
                (isRight ? "right " : "WRONG ") + program.className() + "-" + jvm + " " + Rig.findingIds(recording));
    }

    private static Path log(SuiteProgram program, SuiteJvm jvm) {
        return LOGS.resolve(program.className() + "-" + jvm + ".log");
    }

    private static String timeStopped(Recording recording) {
        return Unit.PERCENT.format(Figures.TIME_STOPPED.of(recording, recording.range()));
    }

    private void count(String label, boolean isGood) {
        int[] counts = scores.computeIfAbsent(label, key -> new int[2]);
        counts[0] += isGood ? 1 : 0;
        counts[1]++;
    }
}
