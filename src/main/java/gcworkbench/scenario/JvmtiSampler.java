package gcworkbench.scenario;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.lang.ref.Reference;

/** Counts JVMTI's SampledObjectAlloc events on the thread that made it. JNA reaches JVMTI's function table, with no C. */
final class JvmtiSampler implements AutoCloseable {
    /** Its parameters are the JVMTI and JNI environments, the thread, the object, its class and its size. */
    public interface SampledObjectAlloc extends Callback {
        void sampled(Pointer jvmti, Pointer jni, Pointer thread, Pointer object, Pointer type, long size);
    }

    // The JNI specification numbers functions from 0, and JVMTI's from 1.
    private static final int GET_ENV = 6;
    private static final int SET_EVENT_NOTIFICATION_MODE = 2 - 1;
    private static final int SET_EVENT_CALLBACKS = 122 - 1;
    private static final int ADD_CAPABILITIES = 142 - 1;
    private static final int SET_HEAP_SAMPLING_INTERVAL = 156 - 1;

    private static final int JVMTI_VERSION_11 = 0x300B0000;
    private static final int CAPABILITIES_BYTES = 16;
    private static final int CAN_SAMPLE_BIT = 43;
    private static final int FIRST_EVENT = 50;
    private static final int SAMPLED_OBJECT_ALLOC = 86;

    private final Thread owner = Thread.currentThread();
    private final Pointer jvmti;
    private long count;

    // JNA frees the native stub when this object is collected.
    private final SampledObjectAlloc callback = (env, jni, thread, object, type, size) -> {
        if (Thread.currentThread().equals(owner)) {
            count++;
        }
    };

    JvmtiSampler() {
        NativeLibrary jvm = Platform.isWindows() ? NativeLibrary.getInstance("jvm") : NativeLibrary.getProcess();
        PointerByReference vm = new PointerByReference();
        call("JNI_GetCreatedJavaVMs", jvm.getFunction("JNI_GetCreatedJavaVMs"), vm, 1, new IntByReference());
        PointerByReference environment = new PointerByReference();
        call("GetEnv", function(vm.getValue(), GET_ENV), vm.getValue(), environment, JVMTI_VERSION_11);
        jvmti = environment.getValue();

        try (Memory capabilities = new Memory(CAPABILITIES_BYTES);
                Memory callbacks = new Memory((SAMPLED_OBJECT_ALLOC - FIRST_EVENT + 1L) * Native.POINTER_SIZE)) {
            capabilities.clear();
            capabilities.setByte(CAN_SAMPLE_BIT / 8, (byte) (1 << CAN_SAMPLE_BIT % 8));
            call("AddCapabilities", function(jvmti, ADD_CAPABILITIES), jvmti, capabilities);
            callbacks.clear();
            callbacks.setPointer(
                    callbacks.size() - Native.POINTER_SIZE, CallbackReference.getFunctionPointer(callback));
            call("SetEventCallbacks", function(jvmti, SET_EVENT_CALLBACKS), jvmti, callbacks, (int) callbacks.size());
        }
    }

    void start(int intervalBytes) {
        call("SetHeapSamplingInterval", function(jvmti, SET_HEAP_SAMPLING_INTERVAL), jvmti, intervalBytes);
        setEnabled(true);
    }

    long count() {
        return count;
    }

    @Override
    public void close() {
        try {
            setEnabled(false);
        } finally {
            Reference.reachabilityFence(callback);
        }
    }

    private void setEnabled(boolean enabled) {
        call(
                "SetEventNotificationMode",
                function(jvmti, SET_EVENT_NOTIFICATION_MODE),
                jvmti,
                enabled ? 1 : 0,
                SAMPLED_OBJECT_ALLOC,
                Pointer.createConstant(0));
    }

    private static Function function(Pointer environment, int index) {
        return Function.getFunction(environment.getPointer(0).getPointer((long) index * Native.POINTER_SIZE));
    }

    private static void call(String name, Function function, Object... arguments) {
        int error = function.invokeInt(arguments);
        if (error != 0) {
            throw new IllegalStateException(name + " failed with error " + error);
        }
    }
}
