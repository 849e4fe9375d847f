/** The built-in scenarios, one class each, and their helpers. They run in the JVM under test. */
package gcworkbench.scenario;
