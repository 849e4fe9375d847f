/** What the workbench and a child JVM agree on: the metrics, the requests and the journal. */
package gcworkbench.protocol;
