package gcworkbench.model.allocation;

import java.util.regex.Pattern;

/**
 * A line in a method.
 *
 * @param className with its package, such as java.util.HashMap$Node
 * @param line 0 where the class does not tell
 */
public record Frame(String className, String method, int line, boolean inJdk) {
    /** Libraries use javax and com.sun too, so only the JDK's own parts of those are listed. */
    private static final Pattern JDK_CLASS = Pattern.compile("(java|jdk|sun"
            + "|javax\\.(crypto|imageio|lang|management|naming|net|print|rmi|script|security|smartcardio|sound|sql|swing|tools|xml)"
            + "|com\\.sun\\.(crypto|imageio|java|jmx|jndi|management|media|naming|net|nio|org|proxy|rowset|security|source|tools)"
            + "|org\\.(w3c\\.dom|xml\\.sax))\\.");

    public Frame(String className, String method, int line) {
        this(className, method, Math.max(line, 0), JDK_CLASS.matcher(className).lookingAt());
    }

    /** Such as java.util.HashMap.put. */
    public String qualifiedMethod() {
        return className + '.' + method;
    }

    /** Such as HashMap.put. */
    public String shortMethod() {
        return withoutPackage(className) + '.' + method;
    }

    /** Such as HashMap.java:612. A flight recording does not name the file, so this is the one that Java would use. */
    public String fileAndLine() {
        String simpleName = withoutPackage(className);
        int nested = simpleName.indexOf('$', 1);
        return (nested < 0 ? simpleName : simpleName.substring(0, nested)) + ".java" + (line > 0 ? ":" + line : "");
    }

    public static String withoutPackage(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
