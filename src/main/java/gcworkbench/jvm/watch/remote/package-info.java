/** Watches a JVM over standard JMX, which gives its pools and its collectors' totals. */
package gcworkbench.jvm.watch.remote;
