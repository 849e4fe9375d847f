package gcworkbench.read.hprof;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import gcworkbench.model.PlainText;
import gcworkbench.read.input.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A dump's objects, numbered from 0. A class is an object too. Their contents stay in the mapped file. */
public final class HeapGraph {
    public static final int NONE = -1;

    private static final int LONGEST_THREAD_NAME_BYTES = 200;

    private final DumpIndex index;
    private final HprofFile file;
    private final AddressIndex addresses;
    private final int id;
    private final List<HeapClass> classes;
    private final HeapClass classClass;
    private final long[] positions;
    private final int[] types;
    private final int[] classObjects;
    private final int[] instanceCounts;
    private final List<GcRoot> roots;

    public HeapGraph(DumpIndex index, Progress progress) throws IOException {
        this.index = index;
        file = index.file();
        id = file.idSize();
        addresses = index.addresses();
        classes = new ArrayList<>(index.classes());
        classClass = classNamed("java.lang.Class");
        int[] primitiveArrays = Arrays.stream(ValueType.values())
                .mapToInt(type -> type == ValueType.REFERENCE
                        ? NONE
                        : classNamed(type.keyword() + "[]").number())
                .toArray();
        positions = new long[addresses.finish()];
        types = new int[positions.length];
        instanceCounts = new int[classes.size()];
        classObjects = new int[classes.size()];
        Arrays.fill(classObjects, NONE);
        HprofRecords.walk(file, (tag, at) -> place(tag, at, primitiveArrays), progress);
        roots = index.roots();
    }

    /** JDK 8 leaves out the classes of primitive arrays that it has no other use for. */
    private HeapClass classNamed(String name) {
        for (HeapClass type : classes) {
            if (type.name().equals(name)) {
                return type;
            }
        }
        classes.add(new HeapClass(classes.size(), name, null, List.of(), List.of(), id));
        return classes.get(classes.size() - 1);
    }

    private void place(int tag, long at, int[] primitiveArrays) throws IOException {
        int object = addresses.objectAt(file.id(at));
        int type = switch (tag) {
            case HprofRecords.INSTANCE -> index.classNumber(file.id(at + id + 4));
            case HprofRecords.OBJECT_ARRAY -> index.classNumber(file.id(at + id + 8));
            case HprofRecords.PRIMITIVE_ARRAY ->
                primitiveArrays[ValueType.of(file.u1(at + id + 8)).ordinal()];
            default -> classClass.number();
        };
        if (object == NONE || type < 0 || !fits(tag, at, classes.get(type))) {
            throw file.damaged("the object at byte " + (at - 1) + " does not match any class");
        }
        positions[object] = at;
        types[object] = type;
        instanceCounts[type]++;
        if (tag == HprofRecords.CLASS) {
            classObjects[index.classNumber(file.id(at))] = object;
        }
    }

    private boolean fits(int tag, long at, HeapClass type) {
        return tag == HprofRecords.INSTANCE
                ? !type.isArray() && file.u4(at + 2L * id + 4) >= type.recordBytes()
                : tag != HprofRecords.OBJECT_ARRAY || type.isObjectArray();
    }

    public int size() {
        return positions.length;
    }

    public List<HeapClass> classes() {
        return classes;
    }

    public List<GcRoot> roots() {
        return roots;
    }

    /** The class objects that have a method on some thread's stack. */
    public IntStream runningClasses() {
        return index.runningClasses().filter(this::isClass);
    }

    public HeapClass classOf(int object) {
        return classes.get(types[object]);
    }

    public int instances(HeapClass type) {
        return instanceCounts[type.number()];
    }

    /** Whether the object stands for a class, and so holds its static fields. */
    public boolean isClass(int object) {
        return types[object] == classClass.number() && file.u1(positions[object] - 1) == HprofRecords.CLASS;
    }

    /** The class that a class object stands for. */
    public HeapClass asClass(int object) {
        return classes.get(index.classNumber(address(object)));
    }

    public int classObject(HeapClass type) {
        return classObjects[type.number()];
    }

    /** {@link #NONE} for the boot loader. */
    public int loaderOf(int classObject) {
        return addresses.objectAt(classRecord(classObject).loader());
    }

    public long arrayLength(int array) {
        return file.length(positions[array] + id + 4);
    }

    /** Gives each object that this one keeps alive, apart from its class. */
    public void forEachReference(int object, IntConsumer target) {
        HeapClass type = classOf(object);
        long data = data(object);
        if (type.isObjectArray()) {
            for (long at = data, end = data + arrayLength(object) * id; at < end; at += id) {
                give(file.id(at), target);
            }
        } else if (isClass(object)) {
            ClassRecord record = classRecord(object);
            record.statics().forEach(field -> give(field.target(), target));
            // The superclass, the loader, the signers and the protection domain.
            for (int slot = 0; slot < 4; slot++) {
                give(file.id(positions[object] + id + 4 + (long) slot * id), target);
            }
        } else {
            for (int offset : type.strongOffsets()) {
                give(file.id(data + offset), target);
            }
        }
    }

    private void give(long address, IntConsumer target) {
        int object = addresses.objectAt(address);
        if (object != NONE) {
            target.accept(object);
        }
    }

    /** The field, static or not, by which one object keeps another alive. The JVM's own fields are in angle brackets. */
    public Optional<String> fieldBetween(int from, int to) {
        long address = address(to);
        if (isClass(from)) {
            return classRecord(from).statics().stream()
                    .filter(field -> field.target() == address)
                    .map(field -> index.text(field.nameId()))
                    .findFirst();
        }
        for (HeapClass.Field field : classOf(from).fields()) {
            if (field.isStrong() && file.id(data(from) + field.offset()) == address) {
                return Optional.of(field.name());
            }
        }
        return Optional.empty();
    }

    /** What a field of an instance refers to, strongly or not. Of two fields with the name, it takes the inherited one. */
    public int target(int instance, String fieldName) {
        long at = fieldPosition(instance, fieldName, ValueType.REFERENCE);
        return at < 0 ? NONE : addresses.objectAt(file.id(at));
    }

    private long fieldPosition(int instance, String name, ValueType type) {
        long at = NONE;
        for (HeapClass.Field field : classOf(instance).fields()) {
            at = field.type() == type && field.name().equals(name) ? data(instance) + field.offset() : at;
        }
        return at;
    }

    /** A thread's name is the only value that is ever read from a dump. */
    public Optional<String> threadName(int thread) {
        int name = target(thread, "name");
        int text = name == NONE || classOf(name).isArray() ? name : target(name, "value");
        ValueType unit = text == NONE ? null : classOf(text).elementType();
        if (unit != ValueType.BYTE && unit != ValueType.CHAR) {
            return Optional.empty();
        }
        byte[] bytes = file.bytes(positions[text] + id + 9, (int)
                Math.min(arrayLength(text) * unit.bytes(id), LONGEST_THREAD_NAME_BYTES));
        long coder = fieldPosition(name, "coder", ValueType.BYTE);
        return Optional.of(PlainText.oneLine(new String(
                bytes, unit == ValueType.CHAR ? UTF_16BE : coder >= 0 && file.u1(coder) == 1 ? UTF_16LE : ISO_8859_1)));
    }

    private long data(int object) {
        return positions[object] + 2L * id + 8;
    }

    long address(int object) {
        return file.id(positions[object]);
    }

    ClassRecord classRecord(int classObject) {
        return ClassRecord.at(file, positions[classObject]);
    }

    DumpIndex index() {
        return index;
    }
}
