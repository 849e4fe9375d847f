package gcworkbench.report.bug;

import gcworkbench.model.PlainText;
import gcworkbench.model.setup.ShellWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of a reproducer's scripts. Their own arguments follow the recorded flags, since the JVM heeds the last of two. */
final class Scripts {
    /**
     * One start of a JVM.
     *
     * @param label names a side of a comparison
     * @param jdk the recorded build or version, as {@code java -version} prints it
     * @param lacking the options that had to be left out
     */
    record Launch(String label, String jdk, List<String> flags, List<String> arguments, List<String> lacking) {
        Launch {
            jdk = jdk.replaceAll("[^\\w.+-]", "");
        }

        private Stream<String> notices() {
            return lacking.stream().map(words -> "Left out, since its value was private: " + words);
        }

        private String otherJdkWarning() {
            return "Warning: this was recorded on JDK " + jdk + ", and now runs on another.";
        }
    }

    private static final String USAGE = "Arguments go to the JVM, such as -Xlog:gc*:file=gc.log";

    private static final String SUM_PAUSES = """
            pauses() {
                awk '/Pause .*[0-9]ms$/ { sub(/,/, ".", $NF); ms = $NF + 0; n++; sum += ms; if (ms > max) max = ms }
                     END { printf "Pauses: %d, %.3f ms in all, the longest %.3f ms\\n", n, sum, max }' "$1"
            }
            """;

    private Scripts() {}

    static String shell(List<Launch> launches) {
        boolean hasSides = launches.size() > 1;
        List<String> lines = new ArrayList<>(List.of("#!/bin/sh", "# " + USAGE, "cd \"$(dirname \"$0\")\" || exit 1"));
        if (hasSides) {
            Collections.addAll(lines, SUM_PAUSES + "status=0");
        }
        for (int side = 1; side <= launches.size(); side++) {
            Launch launch = launches.get(side - 1);
            lines.add("");
            if (hasSides) {
                lines.add(shellPrint("== " + launch.label()));
            }
            lines.add(hasSides ? "jdk=${JAVA_HOME_" + side + ":-$JAVA_HOME}" : "jdk=$JAVA_HOME");
            lines.add("java=${jdk:+$jdk/bin/}java");
            lines.add("\"$java\" -version 2>&1 | grep -qF -e 'build " + launch.jdk() + ")' -e '\"" + launch.jdk()
                    + "\"' ||");
            lines.add("    " + shellPrint(launch.otherJdkWarning()) + " >&2");
            launch.notices().forEach(notice -> lines.add(shellPrint(notice) + " >&2"));
            String command = "\"$java\" " + join(flags(launch, hasSides, side), ShellWords::posixWord) + " \"$@\" "
                    + join(launch.arguments(), ShellWords::posixWord);
            Collections.addAll(
                    lines,
                    hasSides
                            ? new String[] {
                                "rm -f " + log(side), command + " || status=$?", "LC_ALL=C pauses " + log(side)
                            }
                            : new String[] {"exec " + command});
        }
        return String.join("\n", lines) + (hasSides ? "\nexit $status\n" : "\n");
    }

    static String batch(List<Launch> launches) {
        boolean hasSides = launches.size() > 1;
        List<String> lines = new ArrayList<>(
                List.of("@echo off", "rem " + USAGE, "setlocal DisableDelayedExpansion", "cd /d \"%~dp0\""));
        for (int side = 1; side <= launches.size(); side++) {
            Launch launch = launches.get(side - 1);
            Collections.addAll(lines, "", "set \"JAVA=java\"", batchJava("JAVA_HOME"));
            if (hasSides) {
                Collections.addAll(lines, batchJava("JAVA_HOME_" + side), "echo " + batchWord("== " + launch.label()));
            }
            lines.add("\"%JAVA%\" -version 2>&1 | findstr /l /c:\"" + launch.jdk() + "\" >nul || echo "
                    + launch.otherJdkWarning() + " 1>&2");
            launch.notices().forEach(notice -> lines.add("echo " + batchWord(notice) + " 1>&2"));
            lines.add("\"%JAVA%\" " + join(flags(launch, hasSides, side), Scripts::batchWord) + " %* "
                    + join(launch.arguments(), Scripts::batchWord));
            if (hasSides) {
                lines.add("echo Its pauses are in " + log(side));
            }
        }
        return String.join("\r\n", lines) + "\r\n";
    }

    private static List<String> flags(Launch launch, boolean logsPauses, int side) {
        return logsPauses
                ? Stream.concat(
                                launch.flags().stream(),
                                Stream.of("-Xlog:gc,gc+phases:file=" + log(side) + "::filecount=0"))
                        .toList()
                : launch.flags();
    }

    private static String log(int side) {
        return "rerun-" + side + ".log";
    }

    private static String shellPrint(String text) {
        return "printf '%s\\n' " + ShellWords.posixWord(PlainText.oneLine(text));
    }

    private static String batchJava(String variable) {
        return "if defined " + variable + " set \"JAVA=%" + variable + "%\\bin\\java\"";
    }

    private static String join(List<String> words, UnaryOperator<String> quoting) {
        return words.stream().map(quoting).collect(Collectors.joining(" "));
    }

    /** Between quotes only % is special to cmd. A doubled quote keeps it inside them. */
    private static String batchWord(String word) {
        String folder = ProgramFiles.FOLDER;
        String own = word.startsWith(folder) ? word.replace(":" + folder, ";" + folder) : word;
        return '"'
                + PlainText.oneLine(own)
                        .replace("%", "%%")
                        .replace("\"", "\"\"")
                        .replaceFirst("(?<!\\\\)\\\\++$", "$0$0")
                + '"';
    }
}
