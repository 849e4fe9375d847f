package gcworkbench.model.run;

/**
 * What tells one build from another, whatever its path or its version string. Each is empty where it is not known.
 *
 * @param jvm of the JDK's libjvm
 * @param code of a program's jars, classes or sources; empty for a scenario
 */
public record Digests(String jvm, String code) {
    public static final Digests NONE = new Digests("", "");
}
