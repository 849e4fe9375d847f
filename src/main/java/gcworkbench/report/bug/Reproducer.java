package gcworkbench.report.bug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.launch.ChildCommand;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.product.Product;
import gcworkbench.protocol.Protocol;
import gcworkbench.store.ChildJars;
import gcworkbench.store.run.ZipWriter;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Library;
import gcworkbench.workload.Scenario;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The workload alone, in a jar, with scripts that run it. It needs only java: no workbench, JMX or UI library. */
final class Reproducer {
    private static final String JAR = "reproducer.jar";
    private static final String PROGRAM_FOLDER = "program/";
    private static final Pattern NEEDED_CLASSES = Pattern.compile(
            "gcworkbench/(units/.*|workload/.*|scenario/.*|protocol/(Hold|Protocol)|child/(Standalone|Workload|ThreadGate|CollectionCount).*)\\.class");

    private final RunSpec spec;
    private final Scrubber scrubber;
    private final List<String> omissions = new ArrayList<>();

    Reproducer(RunSpec spec, Scrubber scrubber) {
        this.spec = spec;
        this.scrubber = scrubber;
    }

    List<String> omissions() {
        return omissions;
    }

    void addScenario(ZipWriter zip, Scenario scenario) throws IOException {
        zip.add(JAR, out -> writeJar(out, scenario));
        List<String> arguments = new ArrayList<>(List.of("-jar", JAR));
        arguments.addAll(ChildCommand.workloadArguments(spec, scenario));
        if (spec.speed() > 0) {
            arguments.add(Protocol.SPEED_ARGUMENT + Quantities.decimalText(spec.speed()));
        }
        addScripts(zip, arguments);
    }

    /** The jar, source file, class path or module path goes in as it is: it is the user's, and they have asked for it. */
    void addProgram(ZipWriter zip, Program program) throws IOException {
        List<String> arguments = new ArrayList<>();
        List<String> given = program.arguments();
        for (int index = 0; index < given.size(); index++) {
            String word = given.get(index);
            boolean isPath = index > 0
                    && index < program.mainIndex()
                    && given.get(index - 1).matches("-cp|-classpath|--class-path|-p|--module-path");
            if (isPath || (index == program.mainIndex() && (program.isSourceFile() || given.contains("-jar")))) {
                List<String> copies = new ArrayList<>();
                for (String part : isPath ? List.of(word.split(File.pathSeparator)) : List.of(word)) {
                    copies.add(copy(
                                    zip,
                                    Path.of(program.workingFolder()).resolve(part.replaceFirst("\\*$", "")),
                                    index + "-" + copies.size())
                            + (part.endsWith("*") ? "/*" : ""));
                }
                word = String.join(":", copies);
            }
            arguments.add(scrubber.clean(word));
            if (!word.equals(scrubber.clean(word))) {
                omissions.add("An argument in the scripts names something private, and has to be filled in: "
                        + scrubber.clean(word));
            }
        }
        if (arguments.stream().anyMatch(word -> word.startsWith(PROGRAM_FOLDER))) {
            omissions.add("The program's code is included as it is, and has not been cleaned.");
        }
        omissions.add("Files that the program reads, or that its own arguments name, are not included.");
        addScripts(zip, arguments);
    }

    /** Of a folder, only class files and jars: the rest may be anything. */
    private String copy(ZipWriter zip, Path source, String slot) throws IOException {
        String target = PROGRAM_FOLDER + slot;
        if (Files.isDirectory(source)) {
            try (Stream<Path> all = Files.walk(source)) {
                for (Path file : all.filter(path -> path.toString().matches(".*\\.(class|jar)"))
                        .toList()) {
                    zip.add(
                            target + "/" + source.relativize(file).toString().replace('\\', '/'),
                            out -> Files.copy(file, out));
                }
            }
            return target;
        } else if (Files.isRegularFile(source) && source.toString().matches(".*\\.(jar|java|zip)")) {
            zip.add(target + "/" + source.getFileName(), out -> Files.copy(source, out));
        } else {
            omissions.add(scrubber.clean(String.valueOf(source.getFileName()))
                    + " is not a jar or a source file on this machine, and is left out.");
        }
        return target + "/" + source.getFileName();
    }

    private List<String> flags() {
        List<String> flags = new ArrayList<>();
        for (String flag : spec.jvm().allFlags()) {
            if (flag.equals(scrubber.clean(flag)) && !flag.matches(".*<(home|user|host|env)>.*")) {
                flags.add(flag);
            } else {
                omissions.add("The scripts leave out a flag that names something private: " + scrubber.clean(flag));
            }
        }
        return flags;
    }

    private static void writeJar(OutputStream out, Scenario scenario) throws IOException {
        try (ZipWriter jar = new ZipWriter(out)) {
            jar.add(
                    JarFile.MANIFEST_NAME,
                    "Manifest-Version: 1.0\nMain-Class: gcworkbench.child.Standalone\nEnable-Native-Access: ALL-UNNAMED\n\n"
                            .getBytes(UTF_8));
            merge(jar, ChildJars.childJar(), NEEDED_CLASSES.asMatchPredicate());
            for (Library library : scenario.libraries()) {
                merge(
                        jar,
                        ChildJars.jar(library),
                        name -> !name.startsWith("META-INF/") && !name.endsWith("module-info.class"));
                String licence = Product.licenceFile(library.name());
                try (InputStream in = requireNonNull(Product.class.getResourceAsStream("/" + licence))) {
                    jar.add(licence, in::transferTo);
                }
            }
        }
    }

    private static void merge(ZipWriter jar, byte[] source, Predicate<String> wanted) throws IOException {
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(source))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    jar.add(entry.getName(), in::transferTo);
                }
            }
        }
    }

    /** A script's own arguments follow the recorded flags, since the JVM heeds the last of two. */
    private void addScripts(ZipWriter zip, List<String> arguments) throws IOException {
        List<String> flags = flags();
        String recorded = "Recorded on JDK " + spec.jvm().jdk().feature()
                + ". Arguments go to the JVM, such as -Xlog:gc*:file=gc.log";
        String shell =
                """
                #!/bin/sh
                # %s
                cd "$(dirname "$0")" || exit 1
                exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" %s "$@" %s
                """.formatted(recorded, join(flags, ShellWords::posixWord), join(arguments, ShellWords::posixWord));
        String batch =
                """
                @echo off
                rem %s
                setlocal DisableDelayedExpansion
                cd /d "%%~dp0"
                set "JAVA=java"
                if defined JAVA_HOME set "JAVA=%%JAVA_HOME%%\\bin\\java"
                "%%JAVA%%" %s %%* %s
                """.formatted(recorded, join(flags, Reproducer::batchWord), join(arguments, Reproducer::batchWord));
        zip.add("reproduce.sh", shell.getBytes(UTF_8));
        zip.add("reproduce.cmd", batch.replace("\n", "\r\n").getBytes(UTF_8));
    }

    private static String join(List<String> words, UnaryOperator<String> quoting) {
        return words.stream().map(quoting).collect(Collectors.joining(" "));
    }

    /** Between quotes only % is special to cmd. A doubled quote keeps it inside them. */
    private static String batchWord(String word) {
        String own = word.startsWith(PROGRAM_FOLDER) ? word.replace(":" + PROGRAM_FOLDER, ";" + PROGRAM_FOLDER) : word;
        return '"'
                + own.replaceAll("\\p{Cc}", " ")
                        .replace("%", "%%")
                        .replace("\"", "\"\"")
                        .replaceFirst("\\\\+$", "$0$0")
                + '"';
    }
}
