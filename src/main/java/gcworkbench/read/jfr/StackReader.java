package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import org.jspecify.annotations.Nullable;

/** Turns the parser's stack traces into the model's. Equal stacks and frames become one object. */
final class StackReader {
    private static final Map<Character, String> PRIMITIVES = Map.of(
            'B', "byte", 'C', "char", 'D', "double", 'F', "float", 'I', "int", 'J', "long", 'S', "short", 'Z',
            "boolean");

    private final Map<Frame, Frame> frames = new HashMap<>();
    private final Map<AllocationStack, AllocationStack> stacks = new HashMap<>();

    // Within a chunk, the parser has one object for each stack trace, class and method.
    private final IdentityHashMap<
                    @Nullable RecordedStackTrace, IdentityHashMap<@Nullable RecordedClass, AllocationStack>>
            byTrace = new IdentityHashMap<>();
    private final IdentityHashMap<RecordedMethod, Map<Integer, List<Frame>>> byMethod = new IdentityHashMap<>();

    AllocationStack read(RecordedEvent allocation) {
        RecordedStackTrace trace = allocation.getStackTrace();
        RecordedClass type = allocation.getClass("objectClass");
        IdentityHashMap<@Nullable RecordedClass, AllocationStack> byClass =
                byTrace.computeIfAbsent(trace, key -> new IdentityHashMap<>(2));
        AllocationStack stack = byClass.get(type);
        if (stack == null) {
            stack = stacks.computeIfAbsent(
                    new AllocationStack(name(type), frames(trace), trace != null && trace.isTruncated()), key -> key);
            byClass.put(type, stack);
        }
        return stack;
    }

    /** Lets go of the parser's objects. */
    void endChunk() {
        byTrace.clear();
        byMethod.clear();
    }

    private List<Frame> frames(@Nullable RecordedStackTrace trace) {
        List<Frame> visible = new ArrayList<>();
        for (RecordedFrame frame : trace == null ? List.<RecordedFrame>of() : trace.getFrames()) {
            RecordedMethod method = frame.getMethod();
            if (method != null) {
                visible.addAll(byMethod.computeIfAbsent(method, key -> new HashMap<>())
                        .computeIfAbsent(frame.getLineNumber(), line -> frameUnlessHidden(method, line)));
            }
        }
        return visible;
    }

    /** The JVM hides the methods that it generates for lambdas and method handles, as it does in an exception's trace. */
    private List<Frame> frameUnlessHidden(RecordedMethod method, int line) {
        if (method.isHidden()) {
            return List.of();
        }
        Frame frame = new Frame(name(method.getType()), requireNonNullElse(method.getName(), "unknown"), line);
        return List.of(frames.computeIfAbsent(frame, key -> key));
    }

    /** byte[] for [B. A generated class loses the address and number in its name, which differ from run to run. */
    private static String name(@Nullable RecordedClass type) {
        String name = type == null ? null : type.getName();
        if (name == null || name.isEmpty()) {
            return "unknown";
        }
        int dimensions = name.lastIndexOf('[') + 1;
        String element = name.substring(dimensions);
        if (dimensions > 0 && !element.isEmpty()) {
            element = PRIMITIVES.getOrDefault(
                    element.charAt(0), element.substring(1).replace(";", ""));
        }
        int lambda = element.indexOf("$$Lambda");
        int address =
                lambda >= 0 ? lambda + "$$Lambda".length() : Math.max(element.indexOf("+0x"), element.indexOf(".0x"));
        return (address > 0 ? element.substring(0, address) : element) + "[]".repeat(dimensions);
    }
}
