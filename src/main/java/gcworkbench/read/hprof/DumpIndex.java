package gcworkbench.read.hprof;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.PlainText;
import gcworkbench.read.input.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What a first pass over a dump finds in little memory: names, classes, roots, and how large the graph is. */
public final class DumpIndex {
    private static final int LONGEST_NAME = 1000;
    private static final int HEAP_BYTES_PER_CLASS = 1200;

    /** The size of a dump's graph, and the heap that the index itself takes. */
    public record Counts(long objects, long references, long indexBytes) {
        public Counts times(double factor) {
            return new Counts((long) (factor * (double) objects), (long) (factor * (double) references), indexBytes);
        }
    }

    /** Told the counts so far. It ends the pass by throwing. */
    public interface Watcher {
        void counted(Counts soFar, double fraction);
    }

    private record RootRecord(int tag, long at) {}

    private final HprofFile file;
    private final int id;
    private final AddressIndex addresses = new AddressIndex();
    private final LongMap texts = new LongMap();
    private final LongMap frames = new LongMap();
    private final LongMap stacksByThread = new LongMap();
    private final LongMap classNames = new LongMap();
    private final LongMap classesBySerial = new LongMap();
    private final LongMap classRecords = new LongMap();
    private final List<Long> classAddresses = new ArrayList<>();
    private final List<RootRecord> roots = new ArrayList<>();
    private final Set<Long> runningClasses = new HashSet<>();
    private final LongMap classNumbers = new LongMap();
    private final List<HeapClass> classes = new ArrayList<>();
    private final Map<Long, String> names = new HashMap<>();
    private final LongMap counterOfClass = new LongMap();
    private long[] instances = new long[64];
    private int counters;
    private long objects;
    private long references;

    private DumpIndex(HprofFile file) {
        this.file = file;
        id = file.idSize();
    }

    public static DumpIndex read(HprofFile file, Watcher watcher) throws IOException {
        DumpIndex index = new DumpIndex(file);
        Progress progress = fraction -> watcher.counted(index.counts(), fraction);
        HprofRecords.walk(file, index.new FirstPass(), progress);
        if (index.objects == 0) {
            throw file.damaged("it holds no objects");
        } else if (index.addresses.alignment() < Long.BYTES) {
            throw file.damaged("an object's address is one that no JVM gives");
        }
        for (long address : index.classAddresses) {
            HeapClass type = index.define(address, 0);
            int counter = (int) index.counterOfClass.get(address);
            index.references += counter < 0 ? 0 : index.instances[counter] * type.strongOffsets().length;
        }
        return index;
    }

    private final class FirstPass implements HprofRecords.Visitor {
        @Override
        public void record(int tag, long at) {
            switch (tag) {
                case HprofRecords.TEXT -> texts.put(file.id(at), at);
                case HprofRecords.FRAME -> frames.put(file.id(at), at);
                case HprofRecords.STACK_TRACE -> stacksByThread.put(file.u4(at + 4), at);
                case HprofRecords.LOADED_CLASS -> {
                    classesBySerial.put(file.u4(at), at);
                    classNames.put(file.id(at + 4), at + id + 8);
                }
                default -> {}
            }
            if (tag == HprofRecords.FRAME) {
                runningClasses.add(classOfFrame(at));
            }
        }

        @Override
        public void root(int tag, long at) {
            roots.add(new RootRecord(tag, at));
        }

        @Override
        public void object(int tag, long at) {
            long address = file.id(at);
            addresses.add(address);
            objects++;
            if (tag == HprofRecords.INSTANCE) {
                countInstance(file.id(at + id + 4));
            } else if (tag == HprofRecords.OBJECT_ARRAY) {
                long first = at + 2L * id + 8;
                for (long element = first + file.length(at + id + 4) * id; element > first; element -= id) {
                    references += file.id(element - id) == 0 ? 0 : 1;
                }
            } else if (tag == HprofRecords.CLASS && classRecords.get(address) == LongMap.ABSENT) {
                classRecords.put(address, at);
                classAddresses.add(address);
            }
        }
    }

    private void countInstance(long classAddress) {
        int counter = (int) counterOfClass.get(classAddress);
        if (counter < 0) {
            counter = counters++;
            counterOfClass.put(classAddress, counter);
            instances = counter < instances.length ? instances : Arrays.copyOf(instances, 2 * counter);
        }
        instances[counter]++;
    }

    private HeapClass define(long address, int subclasses) throws IOException {
        int known = classNumber(address);
        if (known >= 0) {
            return classes.get(known);
        } else if (classRecords.get(address) == LongMap.ABSENT || subclasses > 1000) {
            throw file.damaged("a class's superclass is missing");
        }
        ClassRecord record = classRecord(address);
        HeapClass superclass = record.superclass() == 0 ? null : define(record.superclass(), subclasses + 1);
        List<String> fieldNames =
                record.fields().stream().map(field -> text(field.nameId())).toList();
        HeapClass type = new HeapClass(classes.size(), className(address), superclass, record.fields(), fieldNames, id);
        classNumbers.put(address, type.number());
        classes.add(type);
        return type;
    }

    /** The references include fields that are null. */
    public Counts counts() {
        long indexBytes = addresses.heapBytes()
                + texts.heapBytes()
                + (long) classAddresses.size() * HEAP_BYTES_PER_CLASS
                + roots.size() * 200L;
        return new Counts(objects, references, indexBytes);
    }

    /** For once the addresses have their numbers. */
    List<GcRoot> roots() {
        LongMap threads = new LongMap();
        for (RootRecord root : roots) {
            if (root.tag() == HprofRecords.ROOT_THREAD) {
                threads.put(file.u4(root.at() + id), addresses.objectAt(file.id(root.at())));
            }
        }
        return roots.stream()
                .map(root -> resolve(root, threads))
                .filter(root -> root.object() != HeapGraph.NONE)
                .toList();
    }

    private GcRoot resolve(RootRecord root, LongMap threads) {
        int object = addresses.objectAt(file.id(root.at()));
        GcRoot.Kind kind = switch (root.tag()) {
            case HprofRecords.ROOT_THREAD -> GcRoot.Kind.THREAD;
            case HprofRecords.ROOT_JAVA_LOCAL, HprofRecords.ROOT_JNI_LOCAL -> GcRoot.Kind.LOCAL_VARIABLE;
            case HprofRecords.ROOT_JNI_GLOBAL -> GcRoot.Kind.JNI_GLOBAL;
            default -> GcRoot.Kind.OTHER;
        };
        if (kind != GcRoot.Kind.LOCAL_VARIABLE) {
            return new GcRoot(object, kind, HeapGraph.NONE, 0, Optional.empty());
        }
        int thread = file.u4(root.at() + id);
        int depth = file.u4(root.at() + id + 4);
        return new GcRoot(object, kind, (int) threads.get(thread), depth, frame(thread, depth));
    }

    private Optional<GcRoot.Frame> frame(int thread, int depth) {
        long stack = stacksByThread.get(thread);
        long at = stack < 0 || depth < 0 || depth >= file.u4(stack + 8)
                ? LongMap.ABSENT
                : frames.get(file.id(stack + 12 + (long) depth * id));
        return at < 0
                ? Optional.empty()
                : Optional.of(new GcRoot.Frame(
                        className(classOfFrame(at)), text(file.id(at + id)), file.u4(at + 4L * id + 4)));
    }

    private long classOfFrame(long at) {
        long loaded = classesBySerial.get(file.u4(at + 4L * id));
        return loaded < 0 ? 0 : file.id(loaded + 4);
    }

    /** The class objects that have a method on some thread's stack. */
    IntStream runningClasses() {
        return runningClasses.stream().mapToInt(addresses::objectAt).filter(object -> object != HeapGraph.NONE);
    }

    private String className(long address) {
        long at = classNames.get(address);
        return at < 0 ? "(unnamed)" : ValueType.sourceName(text(file.id(at)));
    }

    String text(long textId) {
        return names.computeIfAbsent(textId, key -> {
            long at = texts.get(key);
            return at < 0
                    ? "(unnamed)"
                    : PlainText.oneLine(new String(
                            file.bytes(at + id, (int) Math.min(file.length(at - 4) - id, LONGEST_NAME)), UTF_8));
        });
    }

    ClassRecord classRecord(long address) {
        return ClassRecord.at(file, classRecords.get(address));
    }

    /** Negative if there is no such class. */
    int classNumber(long address) {
        return (int) classNumbers.get(address);
    }

    List<HeapClass> classes() {
        return classes;
    }

    AddressIndex addresses() {
        return addresses;
    }

    HprofFile file() {
        return file;
    }
}
