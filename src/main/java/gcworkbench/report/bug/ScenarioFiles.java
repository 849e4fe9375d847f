package gcworkbench.report.bug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gcworkbench.product.Product;
import gcworkbench.store.ChildJars;
import gcworkbench.store.run.ZipWriter;
import gcworkbench.workload.Library;
import gcworkbench.workload.Scenario;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Scenarios without the workbench: a jar that needs only java, and the source of just the classes that they use. */
final class ScenarioFiles {
    static final String JAR = "reproducer.jar";

    private static final String MAIN_CLASS = "gcworkbench.child.Standalone";
    private static final String SOURCES = "src/";

    private static final Pattern COMMENT_OR_TEXT =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*+|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"");

    /** The annotation comes from a library, and does nothing at run time. */
    private static final Pattern NULLABLE = Pattern.compile("import org\\.jspecify\\.[\\w.]+;\\R|@Nullable\\s+");

    private ScenarioFiles() {}

    static void add(ZipWriter zip, Set<Scenario> scenarios) throws IOException {
        if (scenarios.isEmpty()) {
            return;
        }
        Map<String, String> sources = usedSources(scenarios);
        for (Map.Entry<String, String> source : sources.entrySet()) {
            zip.add(
                    SOURCES + source.getKey() + ".java",
                    forAnyCompiler(source.getValue()).getBytes(UTF_8));
        }
        zip.add(JAR, out -> writeJar(out, sources.keySet(), libraries(scenarios)));
    }

    /** Before JDK 18, javac reads a source in the system's own encoding. */
    private static String forAnyCompiler(String source) {
        return NULLABLE.matcher(source)
                .replaceAll("")
                .chars()
                .mapToObj(unit -> unit < 128 ? Character.toString(unit) : String.format("\\u%04x", unit))
                .collect(Collectors.joining());
    }

    static String howToCompile(Set<Scenario> scenarios) {
        boolean needsLibraries = !libraries(scenarios).isEmpty();
        return "The source of " + JAR + " is in src; the workload is "
                + scenarios.stream()
                        .map(scenario -> path(scenario.getClass().getName()) + ".java")
                        .distinct()
                        .collect(Collectors.joining(" and "))
                + ". To compile it: javac -d classes" + (needsLibraries ? " -cp " + JAR : "")
                + " src/gcworkbench/*/*.java, and run " + MAIN_CLASS + " in place of the jar."
                + (needsLibraries ? " The libraries that it needs are in the jar." : "");
    }

    private static Set<Library> libraries(Set<Scenario> scenarios) {
        return scenarios.stream()
                .flatMap(scenario -> scenario.libraries().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String path(String className) {
        return className.replace('.', '/');
    }

    /** By the class's path. A class is used by another that imports it, or that names it within its package. */
    private static Map<String, String> usedSources(Set<Scenario> scenarios) throws IOException {
        Map<String, byte[]> all = entries(ChildJars.childSources());
        Map<String, String> used = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(path(MAIN_CLASS)));
        scenarios.forEach(scenario -> waiting.add(path(scenario.getClass().getName())));
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            byte[] bytes = all.remove(name + ".java");
            if (bytes != null) {
                String source = new String(bytes, UTF_8);
                used.put(name, source);
                String ownPackage = name.substring(0, name.lastIndexOf('/') + 1);
                Pattern.compile("(gcworkbench\\.[a-z]+\\.)?\\b[A-Z]\\w*")
                        .matcher(COMMENT_OR_TEXT.matcher(source).replaceAll(" "))
                        .results()
                        .forEach(word ->
                                waiting.add(word.group(1) == null ? ownPackage + word.group() : path(word.group())));
            }
        }
        return used;
    }

    private static void writeJar(OutputStream out, Set<String> classes, Set<Library> libraries) throws IOException {
        try (ZipWriter jar = new ZipWriter(out)) {
            jar.add(
                    JarFile.MANIFEST_NAME,
                    ("Manifest-Version: 1.0\nMain-Class: " + MAIN_CLASS + "\nEnable-Native-Access: ALL-UNNAMED\n\n")
                            .getBytes(UTF_8));
            merge(jar, ChildJars.childJar(), name -> classes.contains(name.split("[$.]", 2)[0]));
            for (Library library : libraries) {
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
        for (Map.Entry<String, byte[]> entry : entries(source).entrySet()) {
            if (wanted.test(entry.getKey())) {
                jar.add(entry.getKey(), entry.getValue());
            }
        }
    }

    private static Map<String, byte[]> entries(byte[] jar) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (!entry.isDirectory()) {
                    entries.put(entry.getName(), in.readAllBytes());
                }
            }
        }
        return entries;
    }
}
