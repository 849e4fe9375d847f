package gcworkbench.jvm.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;

/** Sends commands on Windows, where attaching takes native code and no signal. The jar's manifest exports the method. */
final class WindowsAttach {
    private WindowsAttach() {}

    static String send(long pid, String command) throws IOException {
        try {
            VirtualMachine jvm = VirtualMachine.attach(Long.toString(pid));
            try (InputStream reply = (InputStream) Class.forName("sun.tools.attach.HotSpotVirtualMachine")
                    .getMethod("executeJCmd", String.class)
                    .invoke(jvm, command)) {
                return new String(reply.readAllBytes(), UTF_8).replace("\r\n", "\n");
            } finally {
                jvm.detach();
            }
        } catch (InvocationTargetException e) {
            throw new AttachException("The JVM refused the command: " + e.getCause());
        } catch (AttachNotSupportedException | ReflectiveOperationException e) {
            throw new AttachException("This JVM cannot be attached to: " + e.getMessage());
        }
    }
}
