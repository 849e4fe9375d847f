package gcworkbench.read.hprof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class in a heap dump. Two loaders' classes of the same name are two of these. */
public final class HeapClass {
    private static final Set<String> JDK_LOADERS =
            Set.of("jdk.internal.loader.ClassLoaders$PlatformClassLoader", "sun.misc.Launcher$ExtClassLoader");
    private static final Set<String> APPLICATION_LOADERS =
            Set.of("jdk.internal.loader.ClassLoaders$AppClassLoader", "sun.misc.Launcher$AppClassLoader");

    /**
     * A field of an instance, with its place in the instance's record.
     *
     * @param isStrong whether it is a reference that keeps its target alive
     */
    record Field(String name, ValueType type, int offset, boolean isStrong) {}

    private final int number;
    private final String name;
    private final @Nullable HeapClass superclass;
    private final @Nullable ValueType elementType;
    private final List<Field> declared = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final int[] strongOffsets;
    private final int recordBytes;
    private final boolean isLoader;
    private final boolean isThread;

    /** {@code fieldNames} go with the record's fields. */
    HeapClass(
            int number,
            String name,
            @Nullable HeapClass superclass,
            List<ClassRecord.Field> ownFields,
            List<String> fieldNames,
            int idSize) {
        this.number = number;
        this.name = name;
        this.superclass = superclass;
        elementType = elementTypeOf(name);
        isLoader = name.equals("java.lang.ClassLoader") || (superclass != null && superclass.isLoader);
        isThread = name.equals("java.lang.Thread") || (superclass != null && superclass.isThread);
        int offset = 0;
        for (int index = 0; index < ownFields.size(); index++) {
            ValueType type = ownFields.get(index).type();
            String field = fieldNames.get(index);
            boolean isWeak =
                    name.equals("java.lang.ref.Reference") && (field.equals("referent") || field.equals("discovered"));
            declared.add(new Field(field, type, offset, type == ValueType.REFERENCE && !isWeak));
            offset += type.bytes(idSize);
        }
        fields.addAll(declared);
        for (Field field : superclass == null ? List.<Field>of() : superclass.fields) {
            fields.add(new Field(field.name(), field.type(), offset + field.offset(), field.isStrong()));
        }
        recordBytes = offset + (superclass == null ? 0 : superclass.recordBytes);
        strongOffsets =
                fields.stream().filter(Field::isStrong).mapToInt(Field::offset).toArray();
    }

    private static @Nullable ValueType elementTypeOf(String name) {
        if (!name.endsWith("[]")) {
            return null;
        }
        for (ValueType type : ValueType.values()) {
            if (name.equals(type.keyword() + "[]")) {
                return type;
            }
        }
        return ValueType.REFERENCE;
    }

    /** Its place in {@link HeapGraph#classes}. */
    public int number() {
        return number;
    }

    /** As in source code, with its package: "java.util.HashMap$Node[]". */
    public String name() {
        return name;
    }

    public String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public boolean isArray() {
        return elementType != null;
    }

    public boolean isObjectArray() {
        return elementType == ValueType.REFERENCE;
    }

    public boolean isLoader() {
        return isLoader;
    }

    /** Whether it is one of the JDK's own loaders, whose classes are never unloaded. */
    public boolean isBuiltInLoader() {
        return JDK_LOADERS.contains(name) || isApplicationLoader();
    }

    public boolean isApplicationLoader() {
        return APPLICATION_LOADERS.contains(name);
    }

    public boolean isThread() {
        return isThread;
    }

    @Nullable
    HeapClass superclass() {
        return superclass;
    }

    @Nullable
    ValueType elementType() {
        return elementType;
    }

    List<Field> declaredFields() {
        return declared;
    }

    /** Its own fields, and then those that it inherits. */
    List<Field> fields() {
        return fields;
    }

    int[] strongOffsets() {
        return strongOffsets;
    }

    int recordBytes() {
        return recordBytes;
    }
}
