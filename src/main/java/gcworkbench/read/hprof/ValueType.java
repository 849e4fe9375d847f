package gcworkbench.read.hprof;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type of a field, or of an array's elements. */
enum ValueType {
    REFERENCE(2, 'L', 0),
    BOOLEAN(4, 'Z', 1),
    CHAR(5, 'C', 2),
    FLOAT(6, 'F', 4),
    DOUBLE(7, 'D', 8),
    BYTE(8, 'B', 1),
    SHORT(9, 'S', 2),
    INT(10, 'I', 4),
    LONG(11, 'J', 8);

    private static final @Nullable ValueType[] BY_CODE = new ValueType[256];

    static {
        for (ValueType type : values()) {
            BY_CODE[type.code] = type;
        }
    }

    private final int code;
    private final char descriptor;
    private final int bytes;

    ValueType(int code, char descriptor, int bytes) {
        this.code = code;
        this.descriptor = descriptor;
        this.bytes = bytes;
    }

    static ValueType of(int code) {
        ValueType type = BY_CODE[code];
        if (type == null) {
            throw new IllegalArgumentException("No type has the code " + code);
        }
        return type;
    }

    int bytes(int referenceBytes) {
        return this == REFERENCE ? referenceBytes : bytes;
    }

    String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Turns a JVM's name for a class, such as "[Ljava/lang/String;", into the one in source code. */
    static String sourceName(String jvmName) {
        int dimensions = jvmName.lastIndexOf('[') + 1;
        String element = jvmName.substring(dimensions);
        for (ValueType type : values()) {
            if (dimensions > 0 && element.indexOf(type.descriptor) == 0) {
                element = type == REFERENCE ? element.substring(1).replace(";", "") : type.keyword();
                break;
            }
        }
        // A hidden class ends in an address, and a lambda in a number, which differ from one JVM to the next.
        if (element.contains("0x") || element.contains("$$Lambda")) {
            element = element.replaceFirst("[+/]0x\\p{XDigit}+$", "").replaceFirst("(?<=\\$\\$Lambda)[$/+\\d]+$", "");
        }
        return element.replace('/', '.') + "[]".repeat(dimensions);
    }
}
