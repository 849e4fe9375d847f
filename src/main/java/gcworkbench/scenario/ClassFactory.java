package gcworkbench.scenario;

import java.util.function.BiConsumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A class loader for classes that are made on the spot, with ASM, so that no compiler runs in the JVM under test. */
public final class ClassFactory extends ClassLoader {
    private int count;

    public Class<?> emptyClass() throws ClassNotFoundException {
        return define((writer, name) -> {});
    }

    /** Makes, loads and initialises a public class with a default constructor and these members. */
    Class<?> define(BiConsumer<ClassWriter, String> members) throws ClassNotFoundException {
        String name = "Generated" + count++;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V11, Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER, name, null, "java/lang/Object", null);
        MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        members.accept(writer, name);
        byte[] bytes = writer.toByteArray();
        defineClass(name, bytes, 0, bytes.length);
        return Class.forName(name, true, this);
    }
}
