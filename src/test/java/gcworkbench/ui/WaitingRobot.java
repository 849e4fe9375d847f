package gcworkbench.ui;

import static org.awaitility.Awaitility.await;

import gcworkbench.testing.Rig;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.ComponentFinder;
import org.assertj.swing.core.Robot;
import org.assertj.swing.exception.ComponentLookupException;

/** The window fills its pages from other threads, so a test that looks for a component waits until it is there. */
final class WaitingRobot {
    private WaitingRobot() {}

    static Robot around(Robot robot) {
        ComponentFinder finder = proxy(
                ComponentFinder.class,
                (self, method, arguments) -> SwingUtilities.isEventDispatchThread()
                        ? call(robot.finder(), method, arguments)
                        : await().atMost(Rig.PATIENCE)
                                .pollDelay(Duration.ZERO)
                                .pollInSameThread()
                                .ignoreException(ComponentLookupException.class)
                                .until(() -> call(robot.finder(), method, arguments), found -> true));
        return proxy(
                Robot.class,
                (self, method, arguments) ->
                        method.getName().equals("finder") ? finder : call(robot, method, arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object call(Object target, Method method, Object[] arguments) throws Exception {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }
}
