<lexelt item="bank.n">
  <instance id="new.1">
    <context>A heron stood on the <head>bank</head>, watching the water for fish.</context>
  </instance>
</lexelt>
