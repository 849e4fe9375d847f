/** What a way of watching a JVM has to provide. */
package gcworkbench.jvm.watch.source;
