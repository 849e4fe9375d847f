package gcworkbench.read.hprof;

import java.util.ArrayList;
import java.util.List;

/** A class as the dump has it, with addresses in place of objects and ids in place of names. */
record ClassRecord(long address, long superclass, long loader, List<Field> statics, List<Field> fields, long end) {
    /** A field that the class itself declares. Only a static one has a value, and only a reference is kept. */
    record Field(long nameId, ValueType type, long target) {}

    static ClassRecord at(HprofFile file, long start) {
        int id = file.idSize();
        long at = start + 7L * id + 8;
        int constants = file.u2(at);
        at += 2;
        for (int index = 0; index < constants; index++) {
            at += 3 + ValueType.of(file.u1(at + 2)).bytes(id);
        }
        List<Field> statics = new ArrayList<>();
        int staticCount = file.u2(at);
        at += 2;
        for (int index = 0; index < staticCount; index++) {
            ValueType type = ValueType.of(file.u1(at + id));
            statics.add(new Field(file.id(at), type, type == ValueType.REFERENCE ? file.id(at + id + 1) : 0));
            at += id + 1 + type.bytes(id);
        }
        List<Field> fields = new ArrayList<>();
        int fieldCount = file.u2(at);
        at += 2;
        for (int index = 0; index < fieldCount; index++) {
            fields.add(new Field(file.id(at), ValueType.of(file.u1(at + id)), 0));
            at += id + 1;
        }
        return new ClassRecord(
                file.id(start), file.id(start + id + 4), file.id(start + 2L * id + 4), statics, fields, at);
    }
}
