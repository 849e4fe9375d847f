package gcworkbench.scenario;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_2;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.lang.reflect.Method;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * The template of a class whose twelve methods call each other in a ring. Each copy is a class of its own, so that the
 * JIT compiles each anew. In Java, one of the first four methods and one of the other eight would read:
 *
 * <pre>{@code
 * public Integer method0(Map map, Object key, Integer depth) {
 *     if (depth > 0) {
 *         counter0 += depth % 2 + shared0;
 *         return map.get(key) + method1(map, key, depth - 1);
 *     }
 *     setShared0(0);
 *     return map.get(key) + 10;
 * }
 *
 * public Integer method4(Map map, Object key, Integer depth) {
 *     return map.get(key) + (depth > 0 ? method5(map, key, depth - 1) : counter0);
 * }
 * }</pre>
 */
final class RingClass {
    static final int COUNTERS = 4;
    static final int PADDING = 20;
    static final int INT_FIELDS = COUNTERS + (COUNTERS - 1) * PADDING;

    private static final int METHODS = 12;
    private static final String INTEGER = "java/lang/Integer";
    private static final String SIGNATURE = "(Ljava/util/Map;Ljava/lang/Object;Ljava/lang/Integer;)Ljava/lang/Integer;";
    private static final int THIS = 0;
    private static final int MAP = 1;
    private static final int KEY = 2;
    private static final int DEPTH = 3;

    private RingClass() {}

    static Class<?> define(ClassFactory factory) throws ClassNotFoundException {
        return factory.define((writer, name) -> {
            for (int index = 0; index < COUNTERS; index++) {
                addState(writer, name, index);
            }
            for (int index = 0; index < METHODS; index++) {
                addMethod(writer, name, index);
            }
        });
    }

    static Method firstMethod(Class<?> copy) throws NoSuchMethodException {
        return copy.getMethod("method0", Map.class, Object.class, Integer.class);
    }

    private static void addState(ClassWriter writer, String owner, int index) {
        for (int pad = 0; index > 0 && pad < PADDING; pad++) {
            writer.visitField(0, "padding" + index + "_" + pad, "I", null, null);
        }
        writer.visitField(0, "counter" + index, "I", null, null);
        writer.visitField(ACC_STATIC, "shared" + index, "I", null, null);
        MethodVisitor setter =
                writer.visitMethod(ACC_STATIC | ACC_SYNCHRONIZED, "setShared" + index, "(I)V", null, null);
        setter.visitVarInsn(ILOAD, 0);
        setter.visitFieldInsn(PUTSTATIC, owner, "shared" + index, "I");
        setter.visitInsn(RETURN);
        setter.visitMaxs(0, 0);
    }

    private static void addMethod(ClassWriter writer, String owner, int index) {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "method" + index, SIGNATURE, null, null);
        Label bottom = new Label();
        pushDepth(code);
        code.visitJumpInsn(IFLE, bottom);
        if (index < COUNTERS) {
            addToCounter(code, owner, index);
        }
        pushMapValue(code);
        code.visitVarInsn(ALOAD, THIS);
        code.visitVarInsn(ALOAD, MAP);
        code.visitVarInsn(ALOAD, KEY);
        pushDepth(code);
        code.visitInsn(ICONST_1);
        code.visitInsn(ISUB);
        box(code);
        code.visitMethodInsn(INVOKEVIRTUAL, owner, "method" + (index + 1) % METHODS, SIGNATURE, false);
        unbox(code);
        returnSum(code);

        code.visitLabel(bottom);
        code.visitFrame(F_SAME, 0, null, 0, null);
        if (index < COUNTERS) {
            code.visitInsn(ICONST_0);
            code.visitMethodInsn(INVOKESTATIC, owner, "setShared" + index, "(I)V", false);
            code.visitIntInsn(BIPUSH, 10 * (index + 1));
        } else {
            code.visitVarInsn(ALOAD, THIS);
            code.visitFieldInsn(GETFIELD, owner, "counter" + index % COUNTERS, "I");
        }
        pushMapValue(code);
        returnSum(code);
        code.visitMaxs(0, 0);
    }

    private static void addToCounter(MethodVisitor code, String owner, int index) {
        code.visitVarInsn(ALOAD, THIS);
        code.visitInsn(DUP);
        code.visitFieldInsn(GETFIELD, owner, "counter" + index, "I");
        pushDepth(code);
        code.visitInsn(ICONST_2);
        code.visitInsn(IREM);
        code.visitFieldInsn(GETSTATIC, owner, "shared" + index, "I");
        code.visitInsn(IADD);
        code.visitInsn(IADD);
        code.visitFieldInsn(PUTFIELD, owner, "counter" + index, "I");
    }

    private static void pushDepth(MethodVisitor code) {
        code.visitVarInsn(ALOAD, DEPTH);
        unbox(code);
    }

    private static void pushMapValue(MethodVisitor code) {
        code.visitVarInsn(ALOAD, MAP);
        code.visitVarInsn(ALOAD, KEY);
        code.visitMethodInsn(INVOKEINTERFACE, "java/util/Map", "get", "(Ljava/lang/Object;)Ljava/lang/Object;", true);
        code.visitTypeInsn(CHECKCAST, INTEGER);
        unbox(code);
    }

    private static void returnSum(MethodVisitor code) {
        code.visitInsn(IADD);
        box(code);
        code.visitInsn(ARETURN);
    }

    private static void box(MethodVisitor code) {
        code.visitMethodInsn(INVOKESTATIC, INTEGER, "valueOf", "(I)Ljava/lang/Integer;", false);
    }

    private static void unbox(MethodVisitor code) {
        code.visitMethodInsn(INVOKEVIRTUAL, INTEGER, "intValue", "()I", false);
    }
}
