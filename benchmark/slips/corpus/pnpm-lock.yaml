lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

pnpmfileChecksum: sha256-R5fjX0GQzXPvy1YP+zJfW78BmUySkjIRRQEuu5VBtaU=

importers:

  .:
    dependencies:
      '@babel/parser':
        specifier: 7.29.21
        version: 7.29.21
      '@cdktf/hcl2json':
        specifier: 0.21.0
        version: 0.21.0
      '@ruby/prism':
        specifier: 1.9.0
        version: 1.9.0
      '@vue/compiler-sfc':
        specifier: 3.5.45
        version: 3.5.45
      autorest-powershell-3.0.427:
        specifier: npm:@autorest/powershell@3.0.427
        version: '@autorest/powershell@3.0.427'
      autorest-powershell-3.0.484:
        specifier: npm:@autorest/powershell@3.0.484
        version: '@autorest/powershell@3.0.484'
      autorest-powershell-4.0.654:
        specifier: npm:@autorest/powershell@4.0.654
        version: '@autorest/powershell@4.0.654'
      autorest-powershell-4.0.758:
        specifier: npm:@autorest/powershell@4.0.758
        version: '@autorest/powershell@4.0.758'
      bats-1.11.1:
        specifier: npm:bats@1.11.1
        version: bats@1.11.1
      bats-1.13.0:
        specifier: npm:bats@1.13.0
        version: bats@1.13.0
      bats-1.5.0:
        specifier: npm:bats@1.5.0
        version: bats@1.5.0
      bats-1.7.0:
        specifier: npm:bats@1.7.0
        version: bats@1.7.0
      bats-1.9.0:
        specifier: npm:bats@1.9.0
        version: bats@1.9.0
      bootstrap-3.2.0:
        specifier: npm:bootstrap@3.2.0
        version: bootstrap@3.2.0
      bootstrap-3.4.1:
        specifier: npm:bootstrap@3.4.1
        version: bootstrap@3.4.1
      bootstrap-4.6.2:
        specifier: npm:bootstrap@4.6.2
        version: bootstrap@4.6.2
      bootstrap-5.3.9:
        specifier: npm:bootstrap@5.3.9
        version: bootstrap@5.3.9
      bottleneck-2.11.2:
        specifier: npm:bottleneck@2.11.2
        version: bottleneck@2.11.2
      bottleneck-2.15.3:
        specifier: npm:bottleneck@2.15.3
        version: bottleneck@2.15.3
      bottleneck-2.19.5:
        specifier: npm:bottleneck@2.19.5
        version: bottleneck@2.19.5
      bottleneck-2.4.0:
        specifier: npm:bottleneck@2.4.0
        version: bottleneck@2.4.0
      buefy-0.8.20:
        specifier: npm:buefy@0.8.20
        version: buefy@0.8.20
      buefy-0.9.29:
        specifier: npm:buefy@0.9.29
        version: buefy@0.9.29
      buefy-3.0.8:
        specifier: npm:buefy@3.0.8
        version: buefy@3.0.8
      bull-3.24.0:
        specifier: npm:bull@3.24.0
        version: bull@3.24.0
      bull-4.10.4:
        specifier: npm:bull@4.10.4
        version: bull@4.10.4
      bull-4.16.5:
        specifier: npm:bull@4.16.5
        version: bull@4.16.5
      bull-4.2.1:
        specifier: npm:bull@4.2.1
        version: bull@4.2.1
      capacitor-android-5.7.8:
        specifier: npm:@capacitor/android@5.7.8
        version: '@capacitor/android@5.7.8'
      capacitor-android-6.2.2:
        specifier: npm:@capacitor/android@6.2.2
        version: '@capacitor/android@6.2.2'
      capacitor-android-7.6.10:
        specifier: npm:@capacitor/android@7.6.10
        version: '@capacitor/android@7.6.10'
      carbon-components-svelte-0.103.0:
        specifier: npm:carbon-components-svelte@0.103.0
        version: carbon-components-svelte@0.103.0
      carbon-components-svelte-0.85.4:
        specifier: npm:carbon-components-svelte@0.85.4
        version: carbon-components-svelte@0.85.4
      carbon-components-svelte-0.95.2:
        specifier: npm:carbon-components-svelte@0.95.2
        version: carbon-components-svelte@0.95.2
      codemirror-5.48.4:
        specifier: npm:codemirror@5.48.4
        version: codemirror@5.48.4
      codemirror-5.56.0:
        specifier: npm:codemirror@5.56.0
        version: codemirror@5.56.0
      codemirror-5.65.21:
        specifier: npm:codemirror@5.65.21
        version: codemirror@5.65.21
      cordova-android-10.1.2:
        specifier: npm:cordova-android@10.1.2
        version: cordova-android@10.1.2
      cordova-android-11.0.0:
        specifier: npm:cordova-android@11.0.0
        version: cordova-android@11.0.0
      cordova-android-12.0.1:
        specifier: npm:cordova-android@12.0.1
        version: cordova-android@12.0.1
      cordova-android-13.0.0:
        specifier: npm:cordova-android@13.0.0
        version: cordova-android@13.0.0
      cordova-android-14.0.1:
        specifier: npm:cordova-android@14.0.1
        version: cordova-android@14.0.1
      cpu-features-0.0.10:
        specifier: npm:cpu-features@0.0.10
        version: cpu-features@0.0.10
      cpu-features-0.0.4:
        specifier: npm:cpu-features@0.0.4
        version: cpu-features@0.0.4
      cpu-features-0.0.7:
        specifier: npm:cpu-features@0.0.7
        version: cpu-features@0.0.7
      edge-js-10.3.1:
        specifier: npm:edge-js@10.3.1
        version: edge-js@10.3.1
      edge-js-19.3.0:
        specifier: npm:edge-js@19.3.0
        version: edge-js@19.3.0
      edge-js-23.1.9:
        specifier: npm:edge-js@23.1.9
        version: edge-js@23.1.9
      edge-js-26.1.0:
        specifier: npm:edge-js@26.1.0
        version: edge-js@26.1.0
      element-ui-2.15.14:
        specifier: npm:element-ui@2.15.14
        version: element-ui@2.15.14
      element-ui-2.4.11:
        specifier: npm:element-ui@2.4.11
        version: element-ui@2.4.11
      element-ui-2.9.2:
        specifier: npm:element-ui@2.9.2
        version: element-ui@2.9.2
      expo-modules-autolinking-1.11.3:
        specifier: npm:expo-modules-autolinking@1.11.3
        version: expo-modules-autolinking@1.11.3
      expo-modules-autolinking-2.1.15:
        specifier: npm:expo-modules-autolinking@2.1.15
        version: expo-modules-autolinking@2.1.15
      expo-modules-autolinking-3.0.28:
        specifier: npm:expo-modules-autolinking@3.0.28
        version: expo-modules-autolinking@3.0.28
      expo-modules-autolinking-55.0.28:
        specifier: npm:expo-modules-autolinking@55.0.28
        version: expo-modules-autolinking@55.0.28
      expo-modules-autolinking-56.0.24:
        specifier: npm:expo-modules-autolinking@56.0.24
        version: expo-modules-autolinking@56.0.24
      expo-modules-autolinking-57.0.18:
        specifier: npm:expo-modules-autolinking@57.0.18
        version: expo-modules-autolinking@57.0.18
      fastify-5.0.0:
        specifier: npm:fastify@5.0.0
        version: fastify@5.0.0
      fastify-5.1.0:
        specifier: npm:fastify@5.1.0
        version: fastify@5.1.0
      fastify-5.2.2:
        specifier: npm:fastify@5.2.2
        version: fastify@5.2.2
      fastify-5.3.3:
        specifier: npm:fastify@5.3.3
        version: fastify@5.3.3
      frida-16.5.9:
        specifier: npm:frida@16.5.9
        version: frida@16.5.9
      frida-17.18.0:
        specifier: npm:frida@17.18.0
        version: frida@17.18.0
      frida-17.3.2:
        specifier: npm:frida@17.3.2
        version: frida@17.3.2
      ghostty-opentui-1.3.11:
        specifier: npm:ghostty-opentui@1.3.11
        version: ghostty-opentui@1.3.11
      ghostty-opentui-1.4.10:
        specifier: npm:ghostty-opentui@1.4.10
        version: ghostty-opentui@1.4.10
      ghostty-opentui-1.5.0:
        specifier: npm:ghostty-opentui@1.5.0
        version: ghostty-opentui@1.5.0
      hexo-theme-next-8.14.0:
        specifier: npm:hexo-theme-next@8.14.0
        version: hexo-theme-next@8.14.0
      hexo-theme-next-8.20.0:
        specifier: npm:hexo-theme-next@8.20.0
        version: hexo-theme-next@8.20.0
      hexo-theme-next-8.29.0:
        specifier: npm:hexo-theme-next@8.29.0
        version: hexo-theme-next@8.29.0
      js-yaml:
        specifier: 4.1.1
        version: 4.1.1
      kotlin-compiler:
        specifier: 2.4.20
        version: 2.4.20
      less:
        specifier: 4.9.1
        version: 4.9.1
      luaparse:
        specifier: 0.3.1
        version: 0.3.1
      mobx-6.11.0:
        specifier: npm:mobx@6.11.0
        version: mobx@6.11.0
      mobx-6.12.5:
        specifier: npm:mobx@6.12.5
        version: mobx@6.12.5
      mobx-6.13.7:
        specifier: npm:mobx@6.13.7
        version: mobx@6.13.7
      mongoose-9.0.2:
        specifier: npm:mongoose@9.0.2
        version: mongoose@9.0.2
      mongoose-9.1.6:
        specifier: npm:mongoose@9.1.6
        version: mongoose@9.1.6
      mongoose-9.2.4:
        specifier: npm:mongoose@9.2.4
        version: mongoose@9.2.4
      mongoose-9.3.3:
        specifier: npm:mongoose@9.3.3
        version: mongoose@9.3.3
      nave-2.4.2:
        specifier: npm:nave@2.4.2
        version: nave@2.4.2
      nave-3.2.2:
        specifier: npm:nave@3.2.2
        version: nave@3.2.2
      nave-3.5.6:
        specifier: npm:nave@3.5.6
        version: nave@3.5.6
      opencc-1.0.6:
        specifier: npm:opencc@1.0.6
        version: opencc@1.0.6
      opencc-1.1.8:
        specifier: npm:opencc@1.1.8
        version: opencc@1.1.8
      opencc-1.3.1:
        specifier: npm:opencc@1.3.1
        version: opencc@1.3.1
      php-parser:
        specifier: 3.7.0
        version: 3.7.0
      posix-node-0.10.1:
        specifier: npm:posix-node@0.10.1
        version: posix-node@0.10.1
      posix-node-0.12.0:
        specifier: npm:posix-node@0.12.0
        version: posix-node@0.12.0
      posix-node-0.8.1:
        specifier: npm:posix-node@0.8.1
        version: posix-node@0.8.1
      react-native-code-push-5.2.2:
        specifier: npm:react-native-code-push@5.2.2
        version: react-native-code-push@5.2.2
      react-native-code-push-6.0.0:
        specifier: npm:react-native-code-push@6.0.0
        version: react-native-code-push@6.0.0
      react-native-code-push-7.0.5:
        specifier: npm:react-native-code-push@7.0.5
        version: react-native-code-push@7.0.5
      react-native-paper-5.12.5:
        specifier: npm:react-native-paper@5.12.5
        version: react-native-paper@5.12.5
      react-native-paper-5.13.5:
        specifier: npm:react-native-paper@5.13.5
        version: react-native-paper@5.13.5
      react-native-paper-5.14.5:
        specifier: npm:react-native-paper@5.14.5
        version: react-native-paper@5.14.5
      react-native-screens-4.18.0:
        specifier: npm:react-native-screens@4.18.0
        version: react-native-screens@4.18.0
      react-native-screens-4.28.0:
        specifier: npm:react-native-screens@4.28.0
        version: react-native-screens@4.28.0
      react-native-screens-4.9.2:
        specifier: npm:react-native-screens@4.9.2
        version: react-native-screens@4.9.2
      react-native-test-app-2.5.35:
        specifier: npm:react-native-test-app@2.5.35
        version: react-native-test-app@2.5.35
      react-native-test-app-3.10.22:
        specifier: npm:react-native-test-app@3.10.22
        version: react-native-test-app@3.10.22
      react-native-test-app-3.2.16:
        specifier: npm:react-native-test-app@3.2.16
        version: react-native-test-app@3.2.16
      react-native-vision-camera-3.2.2:
        specifier: npm:react-native-vision-camera@3.2.2
        version: react-native-vision-camera@3.2.2
      react-native-vision-camera-3.9.2:
        specifier: npm:react-native-vision-camera@3.9.2
        version: react-native-vision-camera@3.9.2
      react-native-vision-camera-4.7.3:
        specifier: npm:react-native-vision-camera@4.7.3
        version: react-native-vision-camera@4.7.3
      readme-oas-examples-5.20.1:
        specifier: npm:@readme/oas-examples@5.20.1
        version: '@readme/oas-examples@5.20.1'
      readme-oas-examples-6.1.4:
        specifier: npm:@readme/oas-examples@6.1.4
        version: '@readme/oas-examples@6.1.4'
      readme-oas-examples-7.2.1:
        specifier: npm:@readme/oas-examples@7.2.1
        version: '@readme/oas-examples@7.2.1'
      reveal-js-3.3.0:
        specifier: npm:reveal.js@3.3.0
        version: reveal.js@3.3.0
      reveal-js-3.9.2:
        specifier: npm:reveal.js@3.9.2
        version: reveal.js@3.9.2
      reveal-js-4.6.1:
        specifier: npm:reveal.js@4.6.1
        version: reveal.js@4.6.1
      reveal-js-5.2.1:
        specifier: npm:reveal.js@5.2.1
        version: reveal.js@5.2.1
      sass:
        specifier: 1.108.2
        version: 1.108.2
      scalameta-parsers:
        specifier: 4.14.2
        version: 4.14.2
      svelte:
        specifier: 5.60.1
        version: 5.60.1
      svelte-select-3.17.0:
        specifier: npm:svelte-select@3.17.0
        version: svelte-select@3.17.0
      svelte-select-4.4.7:
        specifier: npm:svelte-select@4.4.7
        version: svelte-select@4.4.7
      svelte-select-5.8.3:
        specifier: npm:svelte-select@5.8.3
        version: svelte-select@5.8.3
      svelte-select-6.0.0:
        specifier: npm:svelte-select@6.0.0
        version: svelte-select@6.0.0
      temporalio-core-bridge-1.1.0:
        specifier: npm:@temporalio/core-bridge@1.1.0
        version: '@temporalio/core-bridge@1.1.0'
      temporalio-core-bridge-1.5.2:
        specifier: npm:@temporalio/core-bridge@1.5.2
        version: '@temporalio/core-bridge@1.5.2'
      tree-sitter-0.20.6:
        specifier: npm:tree-sitter@0.20.6
        version: tree-sitter@0.20.6
      tree-sitter-0.21.1:
        specifier: npm:tree-sitter@0.21.1
        version: tree-sitter@0.21.1
      tree-sitter-0.22.4:
        specifier: npm:tree-sitter@0.22.4
        version: tree-sitter@0.22.4
      tree-sitter-0.25.1:
        specifier: npm:tree-sitter@0.25.1
        version: tree-sitter@0.25.1
      ttsc-0.12.4:
        specifier: npm:ttsc@0.12.4
        version: ttsc@0.12.4
      ttsc-0.16.12:
        specifier: npm:ttsc@0.16.12
        version: ttsc@0.16.12
      ttsc-0.18.4:
        specifier: npm:ttsc@0.18.4
        version: ttsc@0.18.4
      uikit-3.15.25:
        specifier: npm:uikit@3.15.25
        version: uikit@3.15.25
      uikit-3.24.2:
        specifier: npm:uikit@3.24.2
        version: uikit@3.24.2
      uikit-3.6.22:
        specifier: npm:uikit@3.6.22
        version: uikit@3.6.22
      vnu-jar:
        specifier: 26.9.27
        version: 26.9.27
      wordpress-block-library-6.0.0:
        specifier: npm:@wordpress/block-library@6.0.0
        version: '@wordpress/block-library@6.0.0'
      wordpress-block-library-7.0.0:
        specifier: npm:@wordpress/block-library@7.0.0
        version: '@wordpress/block-library@7.0.0'
      wordpress-block-library-8.0.0:
        specifier: npm:@wordpress/block-library@8.0.0
        version: '@wordpress/block-library@8.0.0'
      wordpress-e2e-tests-7.29.0:
        specifier: npm:@wordpress/e2e-tests@7.29.0
        version: '@wordpress/e2e-tests@7.29.0'
      wordpress-e2e-tests-8.24.0:
        specifier: npm:@wordpress/e2e-tests@8.24.0
        version: '@wordpress/e2e-tests@8.24.0'
      wordpress-e2e-tests-9.21.0:
        specifier: npm:@wordpress/e2e-tests@9.21.0
        version: '@wordpress/e2e-tests@9.21.0'
      yoga-layout-1.8.0:
        specifier: npm:yoga-layout@1.8.0
        version: yoga-layout@1.8.0
      yoga-layout-1.9.3:
        specifier: npm:yoga-layout@1.9.3
        version: yoga-layout@1.9.3
      yoga-layout-2.0.1:
        specifier: npm:yoga-layout@2.0.1
        version: yoga-layout@2.0.1
      zod-4.0.17:
        specifier: npm:zod@4.0.17
        version: zod@4.0.17
      zod-4.1.13:
        specifier: npm:zod@4.1.13
        version: zod@4.1.13
      zod-4.2.1:
        specifier: npm:zod@4.2.1
        version: zod@4.2.1

packages:

  '@autorest/powershell@3.0.427':
    resolution: {integrity: sha512-zlNAkKVEancIQ05folGdq6HFK2JaDJ7yAEeow4CHgH2HMEPb0Z1CdxojDf3KPZ3Z9lWSHJTIs77d6nm3ROMwHA==}
    engines: {node: '>=10.12.0'}

  '@autorest/powershell@3.0.484':
    resolution: {integrity: sha512-gDpHspK8bnb/zP115BhaXoB7eJRiNgjrRt0BGS+2ALp7o1S1Twd2Iq1Qh9L13w+cOrbaYROWF7y1/MUvIOLTsg==}
    engines: {node: '>=10.12.0'}

  '@autorest/powershell@4.0.654':
    resolution: {integrity: sha512-kPZEx1GXT/h7QnqX8gYrVV155YL4JPJTMi84anR6trTGysSS1rQKbRypuP2XOk37wobyr4q1BZn8iQZtJXR0yA==}
    engines: {node: '>=10.12.0'}

  '@autorest/powershell@4.0.758':
    resolution: {integrity: sha512-Hze9Eirnfs89cDT9K8Slbqsi1M1jSXbchR+oyTNDzQkbICsh0mpEREQa07i3xLm99W1hmiOPk+IC9myOWVsVEA==}
    engines: {node: '>=10.12.0'}

  '@babel/helper-string-parser@7.29.20':
    resolution: {integrity: sha512-sPRQqeKNPZPktD7DhGmytVyH0Ay2SSAMww5db18ElaHSYjeQAJU6sDteBQSNRK9lJyOMPReVD5AzsFDAE2vhew==}
    engines: {node: '>=6.9.0'}

  '@babel/helper-validator-identifier@7.29.20':
    resolution: {integrity: sha512-k1kpe/n+l8pQW3pgxjRZQbnesfk1DSQpVV7pQ98VEe0EtK4LD79cFg576z6epzA/5WsKv5Gm866TD2tkH2+kvA==}
    engines: {node: '>=6.9.0'}

  '@babel/parser@7.29.21':
    resolution: {integrity: sha512-PBD4t1z/yythmTKxpfqMBzoILri96GfWiGk/oB9N6D9dRdX+8MRgv7SWuS2JKGMgqzPv8OmCRjQndxa0y9km7Q==}
    engines: {node: '>=6.0.0'}
    hasBin: true

  '@babel/types@7.29.22':
    resolution: {integrity: sha512-o5UJI+p9938huOU+n+a9VNW/+7aWS9z29ioT2fq2FljVC9PurhXoQWfwAcs25PmygjFqXgqfhUOoNM+CKY/vNA==}
    engines: {node: '>=6.9.0'}

  '@capacitor/android@5.7.8':
    resolution: {integrity: sha512-ooWclwcuW0dy3YfqgoozkHkjatX8H2fb2/RwRsJa3cew1P1lUXIXri3Dquuy4LdqFAJA7UHcJ19Bl/6UKdsZYA==}

  '@capacitor/android@6.2.2':
    resolution: {integrity: sha512-JjIu1ryNE16PQTp51rb4NEygxP7cSCDMmUqx4f5f12xscKdGKTjO9bkEP3TroLnTa/J6p2QopIhRbrd3E/7DrA==}

  '@capacitor/android@7.6.10':
    resolution: {integrity: sha512-94DBImYZyDA9RnO5ks3MI/j6rRFs1uK5DR2ft/rBIsvsltDT4w1CSuM8U7vKmKEGRmAfP6vH/woJkBF69fZa4A==}

  '@cdktf/hcl2json@0.21.0':
    resolution: {integrity: sha512-cwX3i/mSJI/cRrtqwEPRfawB7pXgNioriSlkvou8LWiCrrcDe9ZtTbAbu8W1tEJQpe1pnX9VEgpzf/BbM7xF8Q==}

  '@jridgewell/gen-mapping@0.3.13':
    resolution: {integrity: sha512-2kkt/7niJ6MgEPxF0bYdQ6etZaA+fQvDcLKckhy1yIQOzaoKjBBjSj63/aLVjYE3qhRt5dvM+uUyfCg6UKCBbA==}

  '@jridgewell/remapping@2.3.5':
    resolution: {integrity: sha512-LI9u/+laYG4Ds1TDKSJW2YPrIlcVYOwi2fUC6xB43lueCjgxV4lffOCZCtYFiH6TNOX+tQKXx97T4IKHbhyHEQ==}

  '@jridgewell/resolve-uri@3.1.3':
    resolution: {integrity: sha512-lhTtjtoEArWBjismtfS761S9Hlyn+nIZqOZVYoZ1Xn82PMNMVnk+jj/NhC4fAXGTs7ydONcJiR5vyQBTMDu27g==}
    engines: {node: '>=6.0.0'}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@jridgewell/trace-mapping@0.3.31':
    resolution: {integrity: sha512-zzNR+SdQSDJzc8joaeP8QQoCQr8NuYx2dIIytl1QeBEZHJ9uW6hebsrYgbz8hJwUQao3TWCMtmfV8Nu1twOLAw==}

  '@parcel/watcher-android-arm64@2.6.0':
    resolution: {integrity: sha512-trgpLSCKRC/huFjXX/Smh+0sWe4+YtKfktIToiMl59ghz7z+qkH6kMvNnUbLyRs9N11t8l4svSCs1+5B3rOAhA==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm64]
    os: [android]

  '@parcel/watcher-darwin-arm64@2.6.0':
    resolution: {integrity: sha512-Y3QV0gl7Q1zbfueunkWIERICbEojQFCgpyG7YqOGNFLsckXyI1xu9mAIUpKY9QBYzBtSkN8dBPwd3yiAO9ovMw==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm64]
    os: [darwin]

  '@parcel/watcher-darwin-x64@2.6.0':
    resolution: {integrity: sha512-Ohv6OpzhUfKYD7Beb8kDvG0jbIxORCYY1JRdZnaBtnjjkJxgD7ZVL0nw2sCYd0yTMKTvz3nnTnOF3cDifK+kvw==}
    engines: {node: '>= 10.0.0'}
    cpu: [x64]
    os: [darwin]

  '@parcel/watcher-freebsd-x64@2.6.0':
    resolution: {integrity: sha512-5HmXvDgs8VK+74jF9y9/2FE3/OnlcKmc56tjmSrEuZjpSZOGL+fvAu+HKJBdPs9uwoP2hE6TlSUpXZ/C5jUFmQ==}
    engines: {node: '>= 10.0.0'}
    cpu: [x64]
    os: [freebsd]

  '@parcel/watcher-linux-arm-glibc@2.6.0':
    resolution: {integrity: sha512-Ps/hui3A+vMbjdqlqAowK2ZL8+BO8dBjxeWXj6npTBs3jx4wWmbPpaLuqwrQrSqIVMCnpWo238bJ1U37GhQOYg==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm]
    os: [linux]
    libc: [glibc]

  '@parcel/watcher-linux-arm-musl@2.6.0':
    resolution: {integrity: sha512-9c6AUHgHoG+IY88MRIHupztQiQnrbqHYQjkM2btA+Bf/wQnQMuiD0Wfk1EVv3TlNT3x41uU71rn6E4xh/+zvkw==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm]
    os: [linux]
    libc: [musl]

  '@parcel/watcher-linux-arm64-glibc@2.6.0':
    resolution: {integrity: sha512-yHRqS2owEXe6Hic9z6Mh1ECsCd+ODVOGvZDyciqRd21+v+o+DnXMOrw50DSpIG2sb8GPEaPPmfeCAWKPJdq46g==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@parcel/watcher-linux-arm64-musl@2.6.0':
    resolution: {integrity: sha512-WhB2e/V7rqdHHWZusBSPuy5Ei8S6lSz6FE5TKKQz5h3a0O+C+mhY7vxU9b/stqvMb8beLnPY82ZrFTLKs+SrKA==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@parcel/watcher-linux-x64-glibc@2.6.0':
    resolution: {integrity: sha512-ulGE6x6Oz6iAwg75T8YQSoguBWasniIbX+QWpaYPcCnDOpdWX3k+4xbEYPZVLxOuoJI+svJJPD3sEj8G7lrQ3A==}
    engines: {node: '>= 10.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@parcel/watcher-linux-x64-musl@2.6.0':
    resolution: {integrity: sha512-tkBYKt7YQrjIJWYDnto2YgO8MRkjlMTSNoRHzsXinBqbLdeOM3L32wPZJvIZxqaLMfSlS/4sUjH/6STVP/XDLw==}
    engines: {node: '>= 10.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@parcel/watcher-win32-arm64@2.6.0':
    resolution: {integrity: sha512-gIZAP23jaHjGWasY/TY6yL7NHFClf0Ga7FN+iINvk+KN94rhm94lYZhFsbYFNcA04/onvGD9kKmiJLJB2HbNwQ==}
    engines: {node: '>= 10.0.0'}
    cpu: [arm64]
    os: [win32]

  '@parcel/watcher-win32-x64@2.6.0':
    resolution: {integrity: sha512-cA+/pXV2YkfxlIcXOQ5fSWqAzzPyD78/x5qbK/I0vUkrlYHA8TIz+MXjAbGouguKVSI4bOmkTSJ1/poVSsgt+A==}
    engines: {node: '>= 10.0.0'}
    cpu: [x64]
    os: [win32]

  '@parcel/watcher@2.6.0':
    resolution: {integrity: sha512-7FNeNl8NCE7aINx7WXiKQrPYZWC/hvrTsmk6zmxbI7LTXE7hVek/n8AfVgpe2y82zl3w0HvCHN0bVKMBoJcC0w==}
    engines: {node: '>= 10.0.0'}

  '@readme/oas-examples@5.20.1':
    resolution: {integrity: sha512-Jac6075WiWfjgr5YQE01tTfmNo3RO9kLt+GY7+iiU74nKyoyEm6XgSYYLad/OrMHYY/5s492G+tTng6BPMjevg==}

  '@readme/oas-examples@6.1.4':
    resolution: {integrity: sha512-+TpYJ+J21+xESdXJNkosXMpPaexb1Sy+2z4Vec8oiC76a50hTswV0XwYcqR/2xVTTyU3kfQ/BYsZuNM1+sKDzQ==}

  '@readme/oas-examples@7.2.1':
    resolution: {integrity: sha512-G6wjWVMzNYzHGGXWMIMfJ9vTc8fwQMIKzzZdM6TxRlcdVDAHVhIusKX9deRiV9g4oup3clEnxfXpRBuBMr5Cdg==}

  '@ruby/prism@1.9.0':
    resolution: {integrity: sha512-/j+JfP1eA0nCjx6c/8L6K/ENErmsqc6RMAba8rKYNz4RadrT7AW20u4WrjpWYWzdlk6k1YWHxoW9OS68w02+Vw==}

  '@sveltejs/acorn-typescript@1.0.13':
    resolution: {integrity: sha512-wgKggnhZVL9Bfx1OaKKTrYY9BFRk6C8UAkQNUcIv1+llzYrIqy+RZm5HPKzn0NpEBvTVhTqB4kQyllZywsRBRQ==}
    peerDependencies:
      acorn: ^8.9.0

  '@temporalio/core-bridge@1.1.0':
    resolution: {integrity: sha512-tq0CLSkqt8s+O69AbKZGOMvVOtzd7558ErBBwlgbcfm6mdPksSmZ0jmxGMfsvTvC3ZF/1uQVUEcvYZhISsfAag==}

  '@temporalio/core-bridge@1.5.2':
    resolution: {integrity: sha512-aLsWCGWOH1Vi6q8kLdETzfuWBlDPr5FVZeulW5EZBWU6+ElklD50eVEko4V2Lp+3n/tpIS5k52a1oCIZZrm/Jw==}

  '@types/estree@1.0.11':
    resolution: {integrity: sha512-YBdNe5JcjYR0sPhJW1QIeRCmI11YhYvaRuGCs9+WCeTTb+Yhb2BE2XMe5/wAqF10FK5g3+q1PDhQABfT7aX0gg==}

  '@vue/compiler-core@3.5.45':
    resolution: {integrity: sha512-XGHJrM6ufZARAc/w+tyOswStw9tdKiqCKBScI4gGaNxD+aaGu/HQWgKJ+JItjRLPqenQ7iE7G8AJC7T5ew1p+g==}

  '@vue/compiler-dom@3.5.45':
    resolution: {integrity: sha512-LbP2d19GSOYGPmvMBBCVJVlv7TKtjM1Cfeyu3cYia720pknZP+1cLX7H5MVatvruT6MuJhiPuNbQBW/MDn/EwA==}

  '@vue/compiler-sfc@3.5.45':
    resolution: {integrity: sha512-MKFjb2UX0M/l/jhfzqMLrI8VM4pfvFKG3pqFZkSZFHRLtNld/O4RtUPZFWSwhro/14qP88UQEkWzHxAZAQ0tsw==}

  '@vue/compiler-ssr@3.5.45':
    resolution: {integrity: sha512-RF5sbZOfYz5AK00tOJUn2PwFXR2fS1u2HVzI8D9VF9rGAFxuGBqg2bB1kJ3ZHMprqSltXnT9MZE1IsqjSM8oew==}

  '@vue/shared@3.5.45':
    resolution: {integrity: sha512-ue9fgHmVNPlP7iW3+cxoBX/Cnlw53dHlVSw0JKGY6z1lObg8pHoj928M2nzG4/yVsMZ3NaRZ2s2z61uC16NDwQ==}

  '@wordpress/block-library@6.0.0':
    resolution: {integrity: sha512-4KPSHlL+altsHwBp4LrNI/js5Wb3tq1eAMOU47V0zfmZW/WwNyaHcpo5iAt28eG2ugCGoPuDOZnwMc7eR61Tdg==}
    engines: {node: '>=12'}

  '@wordpress/block-library@7.0.0':
    resolution: {integrity: sha512-qqFyofTmorH3zyJPysT8LK0BoWvkGs4R8w+t5zk31xtNzlBUf7JLYh9sjKn8dJcfD3J34h2HHL9BmAH04MR4Fg==}
    engines: {node: '>=12'}

  '@wordpress/block-library@8.0.0':
    resolution: {integrity: sha512-T9pktZZnSC8vyNmdYA3hkPacxqhe9kyMx4Gj8MKDDrsKhnfaOOiF+kzt3FfaGuwXo1YXjxeEA66VYLF5DlEKFQ==}
    engines: {node: '>=12'}

  '@wordpress/e2e-tests@7.29.0':
    resolution: {integrity: sha512-VKnE7lYJ2KnuNh4X645SxKOO3CAuBVBMXxA6QsTJ5vJFwcq5roHQIL5NDA5UAsTfidRqWBriI84FRMWJW2cl0g==}
    engines: {node: '>=14'}

  '@wordpress/e2e-tests@8.24.0':
    resolution: {integrity: sha512-Iq3v1kSpjrpAAmblClQSLm0nYDjNdm+7akklO08tbAeVgFk6R6E+tgTci+LRO02hnxtRMN2egbnF5BVvD0zkhg==}
    engines: {node: '>=18.12.0', npm: '>=8.19.2'}

  '@wordpress/e2e-tests@9.21.0':
    resolution: {integrity: sha512-dlSjzb39Wfwm+zx2ShGoPY3lc4FPgQXFFOih77Oth6q4ip8zcBv2j8X+JHfdslsEJRICfUndFRlzbkCo5rc+mA==}
    engines: {node: '>=18.12.0'}

  acorn@8.19.2:
    resolution: {integrity: sha512-UlXz1bm+5jr58+6wbIbp2doUeFW8j+aQzLQjdP5o3jymYJ4GzQcYgqEKrMXG+4GSaQ3UB6pF6TmtxQwLmLq6gA==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  argparse@2.0.1:
    resolution: {integrity: sha512-8+9WqebbFzpX9OR+Wa6O29asIogeRMzcGtAINdpMHHyAg10f05aSFVBbcEqGf/PXw1EjAZ+q2/bEBg3DvurK3Q==}

  aria-query@5.3.1:
    resolution: {integrity: sha512-Z/ZeOgVl7bcSYZ/u/rh0fOpvEpq//LZmdbkXyc7syVzjPAhfOa9ebsdTSjEBDU4vs5nC98Kfduj1uFo0qyET3g==}
    engines: {node: '>= 0.4'}

  axobject-query@4.1.0:
    resolution: {integrity: sha512-qIj0G9wZbMGNLjLmg1PT6v2mE9AH2zlnADJD/2tC6E00hgmhUOfEB6greHPAfLRSufHqROIUTkw6E+M3lH0PTQ==}
    engines: {node: '>= 0.4'}

  bats@1.11.1:
    resolution: {integrity: sha512-Dh26FsiLog+wwQeTkboYo2xYj9rUaPEbibUobnYb3G3M9hva/Kby00wrAN9VB9qqGVhl/pYjjt/LVBWwjXlD2A==}
    hasBin: true

  bats@1.13.0:
    resolution: {integrity: sha512-giSYKGTOcPZyJDbfbTtzAedLcNWdjCLbXYU3/MwPnjyvDXzu6Dgw8d2M+8jHhZXSmsCMSQqCp+YBsJ603UO4vQ==}
    hasBin: true

  bats@1.5.0:
    resolution: {integrity: sha512-83YgQw24Yi2c1ctB0Vd7WCsACUMSWuEtOboxQZyFQYfiv9hDMW7nk7bdloqGLg3vK5pOODCBGBQjhvRmHKsJuA==}
    hasBin: true

  bats@1.7.0:
    resolution: {integrity: sha512-pt5zjJQUB4+JI8Si+z/IAWc8yhMyhdZs6IXMCKgzF768dUIyW5xyBstWtDI5uGSa80v7UQOhh+w0GA4p4+01Bg==}
    hasBin: true

  bats@1.9.0:
    resolution: {integrity: sha512-Z5BJaAmmHv/ujj7obhjEzJ//OL+ZtjVq0iRnHu+2fE9OeUaPMbJpBgYiOdNbDrG3E2hqe84/AXNnS/UiXl/UcA==}
    hasBin: true

  bootstrap@3.2.0:
    resolution: {integrity: sha512-MVUiqgpLinHRQlO8RIEsua7gmA+OHPD9wQU2ShAl+PzqmPXC0qzPgrynZEWTA6YlSY+APl7NEF3jXhBixadAvg==}
    engines: {node: ~0.10.1}

  bootstrap@3.4.1:
    resolution: {integrity: sha512-yN5oZVmRCwe5aKwzRj6736nSmKDX7pLYwsXiCj/EYmo16hODaBiT4En5btW/jhBF/seV+XMx3aYwukYC3A49DA==}
    engines: {node: '>=6'}

  bootstrap@4.6.2:
    resolution: {integrity: sha512-51Bbp/Uxr9aTuy6ca/8FbFloBUJZLHwnhTcnjIeRn2suQWsWzcuJhGjKDB5eppVte/8oCdOL3VuwxvZDUggwGQ==}

  bootstrap@5.3.9:
    resolution: {integrity: sha512-20cU0rcfw8WdxtVbmfU+xT2EjvVTw9Ror/h1Qvd7DXCujRg8OO9mdBCsmTHdJFf3BuadmBNJtgIuUXsBqSkk/w==}

  bottleneck@2.11.2:
    resolution: {integrity: sha512-rC2HVbtSaTgFsrnW3nkODmSHSGewyGVGeIN1HlOsFhgiRu0hrJqQu1m1icRYlc1L7Jg4Sz62bj/2EynY5HcqMA==}

  bottleneck@2.15.3:
    resolution: {integrity: sha512-2sHF/gMwTshF//gQninQBEHDNBXuvDLfSczPHpDc2U/9SC+P/97Zt01hy7UTEV0atSZ9BQBIHsdju/6wn7m4+w==}

  bottleneck@2.19.5:
    resolution: {integrity: sha512-VHiNCbI1lKdl44tGrhNfU3lup0Tj/ZBMJB5/2ZbNXRCPuRCO7ed2mgcK4r17y+KB2EfuYuRaVlwNbAeaWGSpbw==}

  bottleneck@2.4.0:
    resolution: {integrity: sha512-xDsWQQSVfpdBLVkP1yP74lDqYtd/nkcgMVtYIthEoKrRqm5plFXCzivukD8odGePBsp5zpiRjWqoW9/y0yTJBw==}

  buefy@0.8.20:
    resolution: {integrity: sha512-pg8Cn0m9cjqp2/vaKT4VIfU8KIumuX/gAT1GtearXRs56+kKqAPx3j9O8cm9W6P4jPUCHajKX6H8AqD0ram2Bg==}
    engines: {node: '>= 4.0.0', npm: '>= 3.0.0'}

  buefy@0.9.29:
    resolution: {integrity: sha512-iJutB/ezTQcxqcKvKz129DzomMjNRGdy23lJBtoFQBG//2NveTcPkN/VRUF70z2WH3JB/5nmVeoxr8QOPcs42w==}
    engines: {node: '>= 4.0.0', npm: '>= 3.0.0'}

  buefy@3.0.8:
    resolution: {integrity: sha512-OUL7BXrq35xGxzTAJNEDzx7NzFD8+xaYTO3prWWe4XzaABcsHI1Omep1MWgA8Ntp16uz7L18+xP4YoRXfdICdw==}

  bull@3.24.0:
    resolution: {integrity: sha512-5sktzcjRdI/VWye9FETMcj9UurxSJ34EGz2uW5mb8EgnFqRDyJ3wlmKLmw4fuHriBZ8VSWSXAlzZuxLeSmOXYw==}
    engines: {node: '>=10'}

  bull@4.10.4:
    resolution: {integrity: sha512-o9m/7HjS/Or3vqRd59evBlWCXd9Lp+ALppKseoSKHaykK46SmRjAilX98PgmOz1yeVaurt8D5UtvEt4bUjM3eA==}
    engines: {node: '>=12'}

  bull@4.16.5:
    resolution: {integrity: sha512-lDsx2BzkKe7gkCYiT5Acj02DpTwDznl/VNN7Psn7M3USPG7Vs/BaClZJJTAG+ufAR9++N1/NiUTdaFBWDIl5TQ==}
    engines: {node: '>=12'}

  bull@4.2.1:
    resolution: {integrity: sha512-YkCQZMOub++siHw3SbYYXZ5xGEn6Tt3BPoCVq/irPNCxUqUYzta8yDlXyyAsfMKMVj0M7PcnynUabfMf9PFpOA==}
    engines: {node: '>=10.1'}

  carbon-components-svelte@0.103.0:
    resolution: {integrity: sha512-fVVFBvKngQyJhDAWfdFUAFsFbuUANP1x/iygII0YnAUFtoHdt9ZA6DmxaR/42GMJfzO5lvCJUz3so85lERbp1Q==}

  carbon-components-svelte@0.85.4:
    resolution: {integrity: sha512-8dBgRF8Y6TPu+WiythDrYilNAJbhbpHu3kThJazquCO1hyGftWsa2T0HhY+k4+szIiutcc8qVzUMfRZvcGUflQ==}

  carbon-components-svelte@0.95.2:
    resolution: {integrity: sha512-UVRyBpg0iTzkZqEZtUC+gBbz0Y2DG6EcDU/dt2qufIdob077uNpmgBgl2Yd4Z3m8Ty/R779TAHmDySN7H+5CFg==}

  chokidar@5.0.0:
    resolution: {integrity: sha512-TQMmc3w+5AxjpL8iIiwebF73dRDF4fBIieAqGn9RGCWaEVwQ6Fb2cGe31Yns0RRIzii5goJ1Y7xbMwo1TxMplw==}
    engines: {node: '>= 20.19.0'}

  clsx@2.1.1:
    resolution: {integrity: sha512-eYm0QWBtUrBWZWG0d386OGAw16Z995PiOVo2B7bjWSbHedGl5e0ZWaq65kOGgUSNesEIDkB9ISbTg/JK9dhCZA==}
    engines: {node: '>=6'}

  codemirror@5.48.4:
    resolution: {integrity: sha512-pUhZXDQ6qXSpWdwlgAwHEkd4imA0kf83hINmUEzJpmG80T/XLtDDEzZo8f6PQLuRCcUQhmzqqIo3ZPTRaWByRA==}

  codemirror@5.56.0:
    resolution: {integrity: sha512-MfKVmYgifXjQpLSgpETuih7A7WTTIsxvKfSLGseTY5+qt0E1UD1wblZGM6WLenORo8sgmf+3X+WTe2WF7mufyw==}

  codemirror@5.65.21:
    resolution: {integrity: sha512-6teYk0bA0nR3QP0ihGMoxuKzpl5W80FpnHpBJpgy66NK3cZv5b/d/HY8PnRvfSsCG1MTfr92u2WUl+wT0E40mQ==}

  copy-anything@3.0.5:
    resolution: {integrity: sha512-yCEafptTtb4bk7GLEQoM8KVJpxAfdBJYaXyzQEgQQQgYrZiDp8SJmGKlYza6CYjEDNstAdNdKA3UuoULlEbS6w==}
    engines: {node: '>=12.13'}

  cordova-android@10.1.2:
    resolution: {integrity: sha512-F28+NvgKO4ZhKFkqctCOh62mhVoNyUuRQh/F/nqp+Sti4ODv2rUa6UeW18khhdYTjlDeihHQsPqxvB7mI6fVYA==}
    engines: {node: '>=12.0.0'}

  cordova-android@11.0.0:
    resolution: {integrity: sha512-ZhvSF5BYY8gmrAu1PtMPdHFsRoom/emT4OtTcecmh3Zj22900y4Golg5whhBPcYcTPC7BU6PG/EmG9BBHcX9tQ==}
    engines: {node: '>=14.0.0'}

  cordova-android@12.0.1:
    resolution: {integrity: sha512-6fXWoYb/X5AJlluhBg5RvOaX6iRxsvNH7yEOiXzUmLIflf5Ho7LtYCSKZaWMHh3f5cJe/sPCBKmFFBS+EWepVg==}
    engines: {node: '>=16.13.0'}

  cordova-android@13.0.0:
    resolution: {integrity: sha512-uQG+cSyrB1NMi2aIzihldIupHB9WGpZVvrMMMAAtnyc6tDlEk7gweSSaFsEONyGAnteRYpIvrzg/YwDW08PcUg==}
    engines: {node: '>=16.13.0'}

  cordova-android@14.0.1:
    resolution: {integrity: sha512-HMBMdGu/JlSQtmBuDEpKWf/pE75SpF3FksxZ+mqYuL3qSIN8lN/QsNurwYaPAP7zWXN2DNpvwlpOJItS5VhdLg==}
    engines: {node: '>=20.5.0'}

  cpu-features@0.0.10:
    resolution: {integrity: sha512-9IkYqtX3YHPCzoVg1Py+o9057a3i0fp7S530UWokCSaFVTc7CwXPRiOjRjBQQ18ZCNafx78YfnG+HALxtVmOGA==}
    engines: {node: '>=10.0.0'}

  cpu-features@0.0.4:
    resolution: {integrity: sha512-fKiZ/zp1mUwQbnzb9IghXtHtDoTMtNeb8oYGx6kX2SYfhnG0HNdBEBIzB9b5KlXu5DQPhfy3mInbBxFcgwAr3A==}
    engines: {node: '>=10.0.0'}

  cpu-features@0.0.7:
    resolution: {integrity: sha512-fjzFmsUKKCrC9GrM1eQTvQx18e+kjXFzjRLvJPNEDjk31+bJ6ZiV6uchv/hzbzXVIgbWdrEyyX1IFKwse65+8w==}
    engines: {node: '>=10.0.0'}

  debug@3.2.7:
    resolution: {integrity: sha512-CFjzYYAi4ThfiQvizrFQevTTXHtnCqWfe7x1AhgEscTz6ZbLbfoLRLPugTQyBth6f8ZERVUSyWHFD/7Wu4t1XQ==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  detect-libc@2.1.2:
    resolution: {integrity: sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==}
    engines: {node: '>=8'}

  devalue@6.0.4:
    resolution: {integrity: sha512-8L3d5HaKt6/wnWKRtwmJu7qrLM6YiGb6mxktIFfgjQzQzIAR5vAZdHioZv/252Pp4SN/xu47oxe7RlwoZzWTTA==}
    engines: {node: '>=18'}

  edge-js@10.3.1:
    resolution: {integrity: sha512-jMP3jw8L00PKIMylyr4PWDACvADPnAHxdx9aIiKRRLHJ6Y+TYv+nmmtxs3JA/dJVz4kllvIMR/axpEDetGQOaQ==}
    engines: {node: '>= 6'}

  edge-js@19.3.0:
    resolution: {integrity: sha512-wp01bWIhGDH0+cduOEToJxbJBaklGe7pRlIPdEKaaeIn/8QdN3OyRGFMM+Gk/zKTUrFCK+nlu+qTKuOQnIyOVg==}
    engines: {node: '>= 6'}

  edge-js@23.1.9:
    resolution: {integrity: sha512-5kt29m1fGau7rv5zGrXX3d2lnJvviTkIea0WQ78eXF/iQsRIeDDhRGk9Sm4JWxLYr2t2g1acalu5neUSKKavDQ==}
    engines: {node: '>=16.0.0', npm: '>=8.0.0'}

  edge-js@26.1.0:
    resolution: {integrity: sha512-7FJNViJHNd3yKTvCaw5uKDb90QeQNItYMlpbFaAVqc+jWNmInCDbi7st3nXG8IJ3sETneVfGK0r2CopNPcPFDw==}
    engines: {node: '>=16.0.0', npm: '>=8.0.0'}

  element-ui@2.15.14:
    resolution: {integrity: sha512-2v9fHL0ZGINotOlRIAJD5YuVB8V7WKxrE9Qy7dXhRipa035+kF7WuU/z+tEmLVPBcJ0zt8mOu1DKpWcVzBK8IA==}

  element-ui@2.4.11:
    resolution: {integrity: sha512-RtgK0t840NAFTajGMWvylzZRSX1EkZ7V4YgAoBxhv4TtkeMscLuk/IdYOzPdlQq6IN0byx1YVBxCX+u4yYkGvw==}

  element-ui@2.9.2:
    resolution: {integrity: sha512-HU5DDKivv2UFZghVWiP3I74IbTzSW8VXc070fM787i1X/u9f43olDuu3S6Pe9z87Z1oNjXt06ZmBlLYtySJMCw==}

  entities@7.0.1:
    resolution: {integrity: sha512-TWrgLOFUQTH994YUyl1yT4uyavY5nNB5muff+RtWaqNVCAK408b5ZnnbNAUEWLTCpum9w6arT70i1XdQ4UeOPA==}
    engines: {node: '>=0.12'}

  errno@0.1.8:
    resolution: {integrity: sha512-dJ6oBr5SQ1VSd9qkk7ByRgb/1SH4JZjCHSW/mr63/QcXO9zLVxvJ6Oy13nio03rxpSnVDDjFor75SjVeZWPW/A==}
    hasBin: true

  esm-env@1.2.2:
    resolution: {integrity: sha512-Epxrv+Nr/CaL4ZcFGPJIYLWFom+YeV1DqMLHJoEd9SYRxNbaFruBwfEX/kkHUJf55j2+TUbmDcmuilbP1TmXHA==}

  esrap@2.5.2:
    resolution: {integrity: sha512-WLhYVPB8eBmuRjQ5NEn6DLs+/3FrC4KLwBTIEUkcVZTPZXtx4UnWTFsm0TmAhNk6XmS7f03pPYE+4bAlvXKkwg==}
    peerDependencies:
      '@typescript-eslint/types': ^8.2.0
    peerDependenciesMeta:
      '@typescript-eslint/types':
        optional: true

  estree-walker@2.0.2:
    resolution: {integrity: sha512-Rfkk/Mp/DL7JVje3u18FxFujQlTNR2q6QfMSMB7AvCBx91NGj/ba3kCfza0f6dVDbw7YlRf/nDrn7pQrCCyQ/w==}

  expo-modules-autolinking@1.11.3:
    resolution: {integrity: sha512-oYh8EZEvYF5TYppxEKUTTJmbr8j7eRRnrIxzZtMvxLTXoujThVPMFS/cbnSnf2bFm1lq50TdDNABhmEi7z0ngQ==}
    hasBin: true

  expo-modules-autolinking@2.1.15:
    resolution: {integrity: sha512-IUITUERdkgooXjr9bXsX0PmhrZUIGTMyP6NtmQpAxN5+qtf/I7ewbwLx1/rX7tgiAOzaYme+PZOp/o6yqIhFsw==}
    hasBin: true

  expo-modules-autolinking@3.0.28:
    resolution: {integrity: sha512-DQhRuyD7b8mX833Ei5vqjF/HoZIGzKihPdfwpihq7cEOLFkhG/erz53HjebwV3XNFLMA3wBuX/vnyev8ISojCQ==}
    hasBin: true

  expo-modules-autolinking@55.0.28:
    resolution: {integrity: sha512-kPdjouLw5QHofEIlpCxAyAcXTDXAL5xiz9QRVF8VUJhBqlekQ/9BSA9/0FafeJVt86gT0TkX45zG88AHp+gi0Q==}
    hasBin: true

  expo-modules-autolinking@56.0.24:
    resolution: {integrity: sha512-4/8rb/MLwCQgZMkFjDBpQixxgS1DYUIoLmzml1YmxS8qM6Ayv4EMwREv/gDodqNdQTZWOvYTScXY2MorH4gI7A==}
    hasBin: true

  expo-modules-autolinking@57.0.18:
    resolution: {integrity: sha512-relV8hky6gX6/7FoGYuAYmnTeq8OZlT1QjfgZzFVGoJ9KnGqOzMsojYaV39hTUAwWF6NCrEkISEZM0lNGdXgdw==}
    hasBin: true

  fastify@5.0.0:
    resolution: {integrity: sha512-Qe4dU+zGOzg7vXjw4EvcuyIbNnMwTmcuOhlOrOJsgwzvjEZmsM/IeHulgJk+r46STjdJS/ZJbxO8N70ODXDMEQ==}

  fastify@5.1.0:
    resolution: {integrity: sha512-0SdUC5AoiSgMSc2Vxwv3WyKzyGMDJRAW/PgNsK1kZrnkO6MeqUIW9ovVg9F2UGIqtIcclYMyeJa4rK6OZc7Jxg==}

  fastify@5.2.2:
    resolution: {integrity: sha512-22T/PnhquWozuFXg3Ish4md5ipsF1Nx1mJ9ulLdZPXSk14WFj/wMlyNB/yll9sQOojKRgOIxT2inK3Xpjg5hyw==}

  fastify@5.3.3:
    resolution: {integrity: sha512-nCBiBCw9q6jPx+JJNVgO8JVnTXeUyrGcyTKPQikRkA/PanrFcOIo4R+ZnLeOLPZPGgzjomqfVarzE0kYx7qWiQ==}

  frida@16.5.9:
    resolution: {integrity: sha512-EzFX9IhSj/JiHHg/M8r1mlmpgqWryNUZUFJDbqT+V2DbPaOohOm1YgBar1+OGNMDJ/oCgOAt1OinGUfDzAOr0w==}
    engines: {node: '>=16 || 14 >=14.17'}

  frida@17.18.0:
    resolution: {integrity: sha512-pyx+1fhjQUDFEnYoy0ZK4kaTpjqMKBRCNkyAgVvnQkxhuWqs1EKOV4FY6Dihy5pr3g+B1HH3QiXHE4BmAnz+TA==}
    engines: {node: '>=16'}

  frida@17.3.2:
    resolution: {integrity: sha512-FG02MkCv9anzN7yYRML2cTfjGoCKEnIWdCsthX4ZONtJhyJ+lXePqnOxAb5BaM0+WyWoJ5A8K4qcf1pf0q9cWg==}
    engines: {node: '>=16'}

  fs-extra@11.3.0:
    resolution: {integrity: sha512-Z4XaCL6dUDHfP/jT25jJKMmtxvuwbkrD1vNSMFlo9lNLY2c5FHYSQgHPRZUjAB26TpDEoW9HCOgplrdbaPV/ew==}
    engines: {node: '>=14.14'}

  ghostty-opentui@1.3.11:
    resolution: {integrity: sha512-taKOhQD65dip/GBi2eDicyS6Z+m7T6CAWyUcFUVP3nX+JKTCiOwfncGqhnqtSa8VE3mG6VHaPzIimDVN7pdD6w==}
    peerDependencies:
      '@opentui/core': '*'
    peerDependenciesMeta:
      '@opentui/core':
        optional: true

  ghostty-opentui@1.4.10:
    resolution: {integrity: sha512-D/UXDTWpJpDgSefMD9eTbhGnZ4uSTKel7IqunLz42HsiR9Xn4iTQykEXZI34cIOUaHTmPQJ7CeUPdpXQ7VLg8w==}
    peerDependencies:
      '@opentui/core': '*'
    peerDependenciesMeta:
      '@opentui/core':
        optional: true

  ghostty-opentui@1.5.0:
    resolution: {integrity: sha512-1Kux7BjVtCevjz6Y/tsNPahXmEzJwAc3MqbmsX8chO6CybDG8YOna3gVbQuOgBRte4/CxOtGYJ9rgAKpqGKFPA==}
    peerDependencies:
      '@opentui/core': '*'
    peerDependenciesMeta:
      '@opentui/core':
        optional: true

  graceful-fs@4.2.12:
    resolution: {integrity: sha512-iuyGF2E4oafQfPsRrG2wtY2ILupMhvtdrhzrxB+0VcjsPpSPttpfYdjnGFGsTi5MaJFjI1jOKHPQ6UTbTj9TAw==}

  hexo-theme-next@8.14.0:
    resolution: {integrity: sha512-AJjue2bE5lqaZ4cwBR/vnfy4nvTWr4MEJdbyZr6PAKPlnBbuYozgL1lOZ3SeLt3CUiSynPCrnClmtWvDz2q3iw==}

  hexo-theme-next@8.20.0:
    resolution: {integrity: sha512-cLKE32mP6B2E84+4XUXOgZhaI+srndHAviVpDaz8S7fj4OTnRchWg1anbhpZTFAgMO0NSRs4A0kT61eXY3l/Gg==}

  hexo-theme-next@8.29.0:
    resolution: {integrity: sha512-mj1wFEwEQCcKeJqnKqV559WsqyVRzZC83PBjjWvOrjBAADvW6gyaCk6X4Zok55Xp6P+7an5q68y1nyzJHOVIAg==}

  iconv-lite@0.4.25:
    resolution: {integrity: sha512-bI+u9Za6N0gnK0qZj9thpIsrz2lI9Ts6118KzCH38OJcJxxdodByB1J/WaVVN6+4uENWCPBFGeXAUu3fKXWnhA==}
    engines: {node: '>=0.10.0'}

  iconv-lite@0.6.3:
    resolution: {integrity: sha512-4fCk79wshMdzMp2rH06qWrJE4iolqLhCUH+OiuIgU++RB0+94NlDL81atO7GX55uUKueo0txHNtvEyI6D7WdMw==}
    engines: {node: '>=0.10.0'}

  immutable@5.2.1:
    resolution: {integrity: sha512-CgXNM1BhKqpMjFHTyqQSk09OWqzHNJ/U4BdeBgXoBdR2DdgBdOSv131cO1/YMgzopqnka3B/i949UaMLEKUxOA==}

  is-extglob@2.1.1:
    resolution: {integrity: sha512-SbKbANkN603Vi4jEZv49LeVJMn4yGwsbzZworEoyEiutsN3nJYdbO36zfhGJ6QEDpOZIFkDtnq5JRxmvl3jsoQ==}
    engines: {node: '>=0.10.0'}

  is-glob@4.0.3:
    resolution: {integrity: sha512-xelSayHH36ZgE7ZWhli7pW34hNbNl8Ojv5KVmkJD4hBdD3th8Tfk9vYasLM+mXWOZhFkgZfxhLSnrwRr4elSSg==}
    engines: {node: '>=0.10.0'}

  is-reference@3.0.3:
    resolution: {integrity: sha512-ixkJoqQvAP88E6wLydLGGqCJsrFUnqoH6HnaczB8XmDH1oaWU+xxdptvikTgaEhtZ53Ky6YXiBuUI2WXLMCwjw==}

  is-what@4.1.16:
    resolution: {integrity: sha512-ZhMwEosbFJkA0YhFnNDgTM4ZxDRsS6HqTo7qsZM08fehyRYIYa0yHu5R6mgo1n/8MgaPBXiPimPD77baVFYg+A==}
    engines: {node: '>=12.13'}

  js-yaml@4.1.1:
    resolution: {integrity: sha512-qQKT4zQxXl8lLwBtHMWwaTcGfFOZviOJet3Oy/xmGk2gZH677CJM9EvtfdSkgWcATZhj/55JZ0rmy3myCT5lsA==}
    hasBin: true

  jsonfile@6.2.1:
    resolution: {integrity: sha512-zwOTdL3rFQ/lRdBnntKVOX6k5cKJwEc1HdilT71BWEu7J41gXIB2MRp+vxduPSwZJPWBxEzv4yH1wYLJGUHX4Q==}

  kotlin-compiler@2.4.20:
    resolution: {integrity: sha512-IF5IVM7LpPhA/ntHQQpaVt1yxpaaQovtEVYLyqWMuaLr0XelLPPm7/sM6HLhtcRjjjoSsK7I7lP2kzYJkMy73w==}
    hasBin: true

  less@4.9.1:
    resolution: {integrity: sha512-orp15PfJvvNDIqJdVWzMI9Sjpjp3VTiw3sfvbB+67LlISTEn8uVT2EdYSuyl02BLvaftv6sdk9Umnxmm5rckmg==}
    engines: {node: '>=18'}
    hasBin: true

  locate-character@3.0.0:
    resolution: {integrity: sha512-SW13ws7BjaeJ6p7Q6CO2nchbYEc3X3J6WrmTTDto7yMPqVSZTUyY5Tjbid+Ab8gLnATtygYtiDIJGQRRn2ZOiA==}

  lodash.merge@4.6.2:
    resolution: {integrity: sha512-0KpjqXRVvrYyCsX1swR/XTK0va6VQkQM6MNo7PqW77ByjAhoARA8EfrP1N4+KlKj8YS0ZUCtRT/YUuhyYDujIQ==}

  luaparse@0.3.1:
    resolution: {integrity: sha512-b21h2bFEbtGXmVqguHogbyrMAA0wOHyp9u/rx+w6Yc9pW1t9YjhGUsp87lYcp7pFRqSWN/PhFkrdIqKEUzRjjQ==}
    hasBin: true

  magic-string@0.30.21:
    resolution: {integrity: sha512-vd2F4YUyEXKGcLHoq+TEyCjxueSeHnFxyyjNp80yg0XV4vUhnDer/lvvlqM/arB5bXQN5K2/3oinyCRyx8T2CQ==}

  make-dir@5.1.0:
    resolution: {integrity: sha512-IfpFq6UM39dUNiphpA6uDezNx/AvWyhwfICWPR3t1VspkgkMZrL+Rk1RbN1bx+aeNYwOrqGJgEgV3yotk+ZUVw==}
    engines: {node: '>=18'}

  mime@1.6.0:
    resolution: {integrity: sha512-x0Vn8spI+wuJ1O6S7gnbaQg8Pxh4NNHb7KSINmEWKiPE4RKOplvijn+NkmYmmRgP68mc70j2EbeTFRsrswaQeg==}
    engines: {node: '>=4'}
    hasBin: true

  mobx@6.11.0:
    resolution: {integrity: sha512-qngYCmr0WJiFRSAtYe82DB7SbzvbhehkJjONs8ydynUwoazzUQHZdAlaJqUfks5j4HarhWsZrMRhV7HtSO9HOQ==}

  mobx@6.12.5:
    resolution: {integrity: sha512-xRq2tyY6unAec0ItlsrgoCuxrWXLoIkM5cGPuerm/0nX/CI9FxAO6ttfRYfFa+B5Yz51d59IfKy0mJwxOEwqzQ==}

  mobx@6.13.7:
    resolution: {integrity: sha512-aChaVU/DO5aRPmk1GX8L+whocagUUpBQqoPtJk+cm7UOXUk87J4PeWCh6nNmTTIfEhiR9DI/+FnA8dln/hTK7g==}

  mongoose@9.0.2:
    resolution: {integrity: sha512-+GCaqwE+X//yN9eo2M2L/n+mVti9J6vH5iQKbhD+2AArZd5iaZqK/DkmkE4S6/iYYMyVQPTXsRk7jyVOYEtJzA==}
    engines: {node: '>=20.19.0'}

  mongoose@9.1.6:
    resolution: {integrity: sha512-ZrtgRsJKtW3od36TVXtAnrNHOO3rqhsqfVut6IzyWyJeLLeLTqW66qej/0qB37GZd5jL06nHfAceTikkfnSqbA==}
    engines: {node: '>=20.19.0'}

  mongoose@9.2.4:
    resolution: {integrity: sha512-XNh+jiztVMddDFDCv8TWxVxi/rGx+0FfsK3Ftj6hcYzEmhTcos2uC144OJRmUFPHSu3hJr6Pgip++Ab2+Da35Q==}
    engines: {node: '>=20.19.0'}

  mongoose@9.3.3:
    resolution: {integrity: sha512-sfv5LOIPWeN5o/281kp4Rx9ZnuXb0g8CtvBTi7trYQs2PYYx8LWXegXxG3ar7VEns1o+d4h9LI/Dtc7dTTyYmA==}
    engines: {node: '>=20.19.0'}

  ms@2.1.3:
    resolution: {integrity: sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xAOtHnSO/tXtF3WRTlA==}

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  nave@2.4.2:
    resolution: {integrity: sha512-1oNd6v7IqrKjV5+miBBihMNMNMe2O9yrfqJKsFeCI8KFuxWNvIiuItu/0mxIGBQp5cPg/SwNxDwkGxF1VXzldA==}
    hasBin: true

  nave@3.2.2:
    resolution: {integrity: sha512-ebpNRlsyJ/FGoZyFrYwyXD8xwdQFCOnvWp6nBlQorxquGQxnGFBx9BVD5TtppvRAfXNuc7SFLRmUwCzlg6PT0w==}
    hasBin: true

  nave@3.5.6:
    resolution: {integrity: sha512-8M/FXgibdBEudk7ksSu8eCY2zEXbAGvCZh41QupLAnS91cFJhS3DmZfdsfZKnIEueM8hjyvFmheCJVh3Yj6Uag==}
    hasBin: true

  needle@2.9.4:
    resolution: {integrity: sha512-9i1f5KgN8aOSwZV6G4gNHyxELLAooSiKibZK7S+hMyBj/KmmFnuTqIK5FqkK0+Ckb7bGDBWDibSsZKnDG5I2jQ==}
    engines: {node: '>= 4.4.x'}
    hasBin: true

  needle@3.5.3:
    resolution: {integrity: sha512-aHxQ5ehJ67ueFdonykx0KXWAK8zwcammwy0oM1saxWT0amE8bptNTQ7EqOzZ/eBUH8KaBh480MnSTIWV4EaEcw==}
    engines: {node: '>= 4.4.x'}
    hasBin: true

  node-addon-api@7.1.1:
    resolution: {integrity: sha512-5m3bsyrjFWE1xf7nz7YXdN4udnVtXK6/Yfgn5qnahL6bCkf2yKt4k3nuTKAtT4r3IG8JNR2ncsIMdZuAzJjHQQ==}

  opencc@1.0.6:
    resolution: {integrity: sha512-ls8hYivcgkhBKlv9NN1VXMa+juozOonCl/UMUes0Z93Elnx3TUAe4Ch8C7XaSvAaaf/7/xOP1d9KNWA3em7xSg==}
    engines: {node: '>= 8.0.0'}

  opencc@1.1.8:
    resolution: {integrity: sha512-JAf6+NxmdqlwR8KazHppnVXK2Z+q9y/1VxVobWiBtKPI7aGr8V10AkjHeTWRny2GbveneScVAyYv7K8gj0D0/Q==}
    engines: {node: '>= 8.0.0'}

  opencc@1.3.1:
    resolution: {integrity: sha512-YIlqNnB0eM94oRhlUsnlYHwYHxvEyd138ZoqPuAcZW+IHXT4vkJuhemcqcU4AZfoPupmRt/OIJGXcrOfZu3Tmw==}
    engines: {node: '>=20.17'}
    hasBin: true

  parse-node-version@1.0.1:
    resolution: {integrity: sha512-3YHlOa/JgH6Mnpr05jP9eDG254US9ek25LyIxZlDItp2iJtwyaXQb57lBYLdT3MowkUFYEV2XXNAYIPlESvJlA==}
    engines: {node: '>= 0.10'}

  php-parser@3.7.0:
    resolution: {integrity: sha512-JRc1t78GZAEa+MuzVC5A5RJS1NDFTS4UnprUEu/NnsN9cyHbGZLUqghO9IQZUSCay62HYQiWd3PxyWAEF45zmA==}

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  picomatch@4.0.7:
    resolution: {integrity: sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==}
    engines: {node: '>=12'}

  posix-node@0.10.1:
    resolution: {integrity: sha512-gkn5mkztUT7l4NZluft1S2hcQRKF5XiGBrsIFqdwP82G0pvnUZnRR4AOLJyODKa48pdPkR2Zp1TOTKeEn4D2tA==}

  posix-node@0.12.0:
    resolution: {integrity: sha512-/CUfwwGM0lHcSaU3w/Sh8gQTFAzQ4ef1GUvOIfgcnvI0aWLp3NJpHhD14scbtRjQL6KOCqdaMgYdAzHyjImAig==}

  posix-node@0.8.1:
    resolution: {integrity: sha512-bsrNSlNl4yTjBGzdEinoJXLQpCL2pteBZfvUf963Dzao6BZjinwHMMWaQvQAaL6tzbU79anL411gqfcRhIAs8A==}

  postcss@8.5.36:
    resolution: {integrity: sha512-xtTdWMq3idgw8JrA8BxOhKgOaF+KNN+1AU8lllOL9IitCaFOmlvTNB1UEqiFQVIUU9jZy6M5A75YDrA3HpOIyg==}
    engines: {node: ^10 || ^12 || >=14}

  probe-image-size@7.6.0:
    resolution: {integrity: sha512-iZ59gQl2/CWj0drY8c4AWMOL3S+l2ylWjwPeqJF9/I+3DWBMZtWFHA0vssPIp/kySXX/Z9jtOEzcjs6yq5Hz4w==}

  prr@1.0.1:
    resolution: {integrity: sha512-yPw4Sng1gWghHQWj0B3ZggWUm4qVbPwPFcRG8KyxiU7J2OHFSoEHKS+EZ3fv5l1t9CyCiop6l/ZYeWbrgoQejw==}

  react-native-code-push@5.2.2:
    resolution: {integrity: sha512-Oxk3NwE2zkTWgDu3gjuhs3tXgpUArWcbyw8f+vc6xCb5MkAey6E+93wWARK3wIbz7uYmWAVECLlA3ZhoXujFvQ==}

  react-native-code-push@6.0.0:
    resolution: {integrity: sha512-CjAAQg0/RnZQaU1mzs3dMEzbiNTglwpXI6UrJKbsw3+Y1PAdmtqkscWAFyphFc80acMZzaYxxEzMQSwcmIOECQ==}

  react-native-code-push@7.0.5:
    resolution: {integrity: sha512-0+xqxHS7onpvE/pFvKB0rN/ijLzXgNGAnmC4THxiSPvlLY7EABzeOQh1XHCSNhIBiecnTjHG36Yb15luSuqBtQ==}

  react-native-paper@5.12.5:
    resolution: {integrity: sha512-Qpqd1g9PClmjGj/Dkr1htAwt8cTZ3SCHVmhttxRuG/QML7KzHm5ArLNgR7vz5dW1EwJqTmyl/3gd6gnrtw90mw==}

  react-native-paper@5.13.5:
    resolution: {integrity: sha512-aaUVy7bzv9PGTMB2+bfrGwX5D9bjQFPjPemOyUjHZxka/xgFozIyDjtLPUIaYZ5LcvJhXH4zhc/S6N+zpdIwrQ==}

  react-native-paper@5.14.5:
    resolution: {integrity: sha512-eaIH5bUQjJ/mYm4AkI6caaiyc7BcHDwX6CqNDi6RIxfxfWxROsHpll1oBuwn/cFvknvA8uEAkqLk/vzVihI3AQ==}

  react-native-screens@4.18.0:
    resolution: {integrity: sha512-mRTLWL7Uc1p/RFNveEIIrhP22oxHduC2ZnLr/2iHwBeYpGXR0rJZ7Bgc0ktxQSHRjWTPT70qc/7yd4r9960PBQ==}

  react-native-screens@4.28.0:
    resolution: {integrity: sha512-0/79Z8RCibuaAHti+DJ2Dq0m6UFWh4+p1bH58K3cjiQ7IDWs5kU9tCAj4lXcJMHHonbF2mIE2BeaPSEvOpIiFg==}

  react-native-screens@4.9.2:
    resolution: {integrity: sha512-87gR7XRIirACYxtYltEl1BbUo5r0W4AFPckUDDzATAN6LIUZ2PC3bX6UAFeoEBEqBbfaemRZTWSYHl6MCZFSgw==}

  react-native-test-app@2.5.35:
    resolution: {integrity: sha512-B3Y0aE5wM+tGJbJRTk/CnxZvZKtn8XlNHB5i5Z8DjF4E+IHzUStDtK3yaak1wCDHYjJkh11Lm9VdmAGcko7Xgg==}
    engines: {node: '>=14.15'}
    hasBin: true
    peerDependencies:
      '@expo/config-plugins': '*'
      react-native-macos: '*'
      react-native-windows: '*'
    peerDependenciesMeta:
      '@expo/config-plugins':
        optional: true
      react-native-macos:
        optional: true
      react-native-windows:
        optional: true

  react-native-test-app@3.10.22:
    resolution: {integrity: sha512-TDoE/sU70nw5aaW/T5td4HH7bigU7B3Jh2VIv66BUR9ROS3FowKwVaDAGSCc8C+9GUzSVZFNoBYzOtC6WSL+xA==}
    engines: {node: '>=16.17'}
    hasBin: true
    peerDependencies:
      '@callstack/react-native-visionos': '*'
      '@expo/config-plugins': '*'
      react-native-macos: '*'
      react-native-windows: '*'
    peerDependenciesMeta:
      '@callstack/react-native-visionos':
        optional: true
      '@expo/config-plugins':
        optional: true
      react-native-macos:
        optional: true
      react-native-windows:
        optional: true

  react-native-test-app@3.2.16:
    resolution: {integrity: sha512-xXhHVigL4l/coZYiqX42GjZbk0PgNQz0V9v4hTd5iTS9WayT6y8PErjqlxABnunXjm8MrZ0Ib1Axl5liTIJqOQ==}
    engines: {node: '>=16.17'}
    hasBin: true
    peerDependencies:
      '@expo/config-plugins': '*'
      react-native-macos: '*'
      react-native-windows: '*'
    peerDependenciesMeta:
      '@expo/config-plugins':
        optional: true
      react-native-macos:
        optional: true
      react-native-windows:
        optional: true

  react-native-vision-camera@3.2.2:
    resolution: {integrity: sha512-zGxW7RnOwWHB1jWkOqzfE1t5wrZfamUgyT0W+c7n8eEdF9d2CvXDonjKalblZMYv2NhxJwg9AYdpA7pxfvBlvQ==}
    peerDependencies:
      react-native-worklets-core: '*'
    peerDependenciesMeta:
      react-native-worklets-core:
        optional: true

  react-native-vision-camera@3.9.2:
    resolution: {integrity: sha512-watHRWbeH7CBYq/5sPj2fpZj87V8J5nGdmYO61aYsDLuJ2Pkij7anAzBf8B8oZiyoSUuYpAzX4lIIi+LjWVedA==}
    peerDependencies:
      react-native-worklets-core: '*'
    peerDependenciesMeta:
      react-native-worklets-core:
        optional: true

  react-native-vision-camera@4.7.3:
    resolution: {integrity: sha512-g1/neOyjSqn1kaAa2FxI/qp5KzNvPcF0bnQw6NntfbxH6tm0+8WFZszlgb5OV+iYlB6lFUztCbDtyz5IpL47OA==}
    peerDependencies:
      '@shopify/react-native-skia': '*'
      react-native-reanimated: '*'
      react-native-worklets-core: '*'
    peerDependenciesMeta:
      '@shopify/react-native-skia':
        optional: true
      react-native-reanimated:
        optional: true
      react-native-worklets-core:
        optional: true

  readdirp@5.1.1:
    resolution: {integrity: sha512-Kko+Y5XQ6fM+Ce3dq3m9YGxnacYZYl9cA1wZjaF3Vbry2L3i1qVg8+CAgNPsXRArPMUMCaOR7oa9Nqntc43JKA==}
    engines: {node: '>= 20.19.0'}

  reveal.js@3.3.0:
    resolution: {integrity: sha512-oJ7e2fEiB1ch+nhRw2bPijDU+YGBR3ZDyQ9vjJlK8adeghnWW/nkmQLeMMlYDQdVw9aBpuknWmwDnNrYq00REw==}
    engines: {node: ~4.1.1}

  reveal.js@3.9.2:
    resolution: {integrity: sha512-Dvv2oA9FrtOHE2DWj5js8pMRfwq++Wmvsn1EyAdYLC80lBjTphns+tPsB652Bnvep9AVviuVS/b4XoVY9rXHLA==}
    engines: {node: '>=9.0.0'}

  reveal.js@4.6.1:
    resolution: {integrity: sha512-1CW0auaXNPmwmvQ7TwpszwVxMi2Xr5cTS3J3EBC/HHgbPF32Dn7aiu/LKWDOGjMbaDwKQiGmfqcoGQ74HUHCMw==}
    engines: {node: '>=10.0.0'}

  reveal.js@5.2.1:
    resolution: {integrity: sha512-r7//6mIM5p34hFiDMvYfXgyjXqGRta+/psd9YtytsgRlrpRzFv4RbH76TXd2qD+7ZPZEbpBDhdRhJaFgfQ7zNQ==}
    engines: {node: '>=18.0.0'}

  safer-buffer@2.1.2:
    resolution: {integrity: sha512-YZo3K82SD7Riyi0E1EQPojLz7kpepnSQI9IyPbHHg1XXXevb5dJI7tpyN2ADxGcQbHG7vcyRHk0cbwqcQriUtg==}

  sass@1.108.2:
    resolution: {integrity: sha512-kugK8djotnG9HQRPTOf36asKYlxg8rWWsNLYHOgWDIVOiZQqlRfKBgF4XXM6kfw146kIDMvm57B4GIkvDSyTzA==}
    engines: {node: '>=20.19.0'}
    hasBin: true

  sax@1.8.1:
    resolution: {integrity: sha512-eeTfYeNqx5qwVmnVcjreqzKR0tI7o/eTIKSEUjD3Wwje1jnjM0tJSvt4uCgn3HuXbBe7gC58sGhMklF6uCSOpQ==}
    engines: {node: '>=11.0.0'}

  scalameta-parsers@4.14.2:
    resolution: {integrity: sha512-KDjIkDfgiZ6DCZMZ/wzddekdh9y9w9+GqMja7DponppuCOJzWEzBaQdwp8UA/BGNJg5TIBZiX0OZOE3B/BuHgA==}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  source-map@0.6.1:
    resolution: {integrity: sha512-UjgapumWlbMhkBgzT7Ykc5YXUT46F0iKu8SGXq0bcwP5dz/h0Plj6enJqjz1Zbq2l5WaqYnrVbwWOWMyF3F47g==}
    engines: {node: '>=0.10.0'}

  svelte-select@3.17.0:
    resolution: {integrity: sha512-ITmX/XUiSdkaILmsTviKRkZPaXckM5/FA7Y8BhiUPoamaZG/ZDyOo6ydjFu9fDVFTbwoAUGUi6HBjs+ZdK2AwA==}

  svelte-select@4.4.7:
    resolution: {integrity: sha512-fIf9Z8rPI6F8naHZ9wjXT0Pv5gLyhdHAFkHFJnCfVVfELE8e82uOoF0xEVQP6Kir+b4Q5yOvNAzZ61WbSU6A0A==}

  svelte-select@5.8.3:
    resolution: {integrity: sha512-nQsvflWmTCOZjssdrNptzfD1Ok45hHVMTL5IHay5DINk7dfu5Er+8KsVJnZMJdSircqtR0YlT4YkCFlxOUhVPA==}

  svelte-select@6.0.0:
    resolution: {integrity: sha512-WJ1UDw0a1Z3I7oVFgaCS7G9D2rCSmYAPpufNEj/DNuk5Oyb2a5dju6F36o0urBVw9bTE3WkM9cZkI0x+Sfo8Bg==}

  svelte@5.60.1:
    resolution: {integrity: sha512-wQ9xYVUpR7d0tsFkpX1CZ+FlHGA9JItXDjtx2aJwnrVbav5RyGciZuN+RsdKSMrRnUIVRUH7X83sqYBW/yFZJQ==}
    engines: {node: '>=18'}

  tree-sitter@0.20.6:
    resolution: {integrity: sha512-GxJodajVpfgb3UREzzIbtA1hyRnTxVbWVXrbC6sk4xTMH5ERMBJk9HJNq4c8jOJeUaIOmLcwg+t6mez/PDvGqg==}

  tree-sitter@0.21.1:
    resolution: {integrity: sha512-7dxoA6kYvtgWw80265MyqJlkRl4yawIjO7S5MigytjELkX43fV2WsAXzsNfO7sBpPPCF5Gp0+XzHk0DwLCq3xQ==}

  tree-sitter@0.22.4:
    resolution: {integrity: sha512-usbHZP9/oxNsUY65MQUsduGRqDHQOou1cagUSwjhoSYAmSahjQDAVsh9s+SlZkn8X8+O1FULRGwHu7AFP3kjzg==}

  tree-sitter@0.25.1:
    resolution: {integrity: sha512-mrcEdkYtHfrK1A6fs3O6FxkBo0Qig5XUXqHhxUOQu0bmPo00QF4XaSx4edpazdHwxnSCjlGKGgIqWdaN4dvTLA==}

  ttsc@0.12.4:
    resolution: {integrity: sha512-uOTZWbTQ3Wln7rAP6U5Gjr6L4G90v1CKpkK/va0DlAj43/ydpY7TCxSW1Y3a/g40wat7KSgM07E+lgPz0XoVOA==}
    hasBin: true

  ttsc@0.16.12:
    resolution: {integrity: sha512-hTMdzNB6srSa2UKv7qj5FiFuQ7fZ/g/Ol576iw5QnB4g4Xb78JW9lMdizDbYx+Xse6klKVkWliuwKPgO6ANx8w==}
    hasBin: true

  ttsc@0.18.4:
    resolution: {integrity: sha512-RKsPOGP0D4EpH3yMNOiDw2Ona7e2CeEX6YwybDcVu+2dN6oToHrF43rlYC9srZ6zyvEbT/4wT39QiYQNj4d9JQ==}
    hasBin: true

  uikit@3.15.25:
    resolution: {integrity: sha512-nmnAgmm77ArNgoMDeL8C1h3qluVP0ehaDKoSCY4UvI6YxHuySl/PQNoArkh0mmmHPy8qAP3BWlfB6mEsuX/5vQ==}

  uikit@3.24.2:
    resolution: {integrity: sha512-Qj/TiIOJ2mVhDqlGqh3wi0I32NYaeDytxFkPf2dYsYMw8zU1hqzDj1i5lgfQzOH9a9nSlyXaAJQskGq3izyQfw==}

  uikit@3.6.22:
    resolution: {integrity: sha512-c8jz0lzvGPrPbOG4K5HvOCgUe7i9A6blZmMq2M/EYqoY7FT9dBayGFZYbBeio2s9WCpADIcCAj2QX/5L3EByOQ==}

  universalify@2.0.1:
    resolution: {integrity: sha512-gptHNQghINnc/vTGIk0SOFGFNXw7JVrlRUtConJRlvaw6DuX0wO5Jeko9sWrMBhh+PsYAZ7oXAiOnf/UKogyiw==}
    engines: {node: '>= 10.0.0'}

  vnu-jar@26.9.27:
    resolution: {integrity: sha512-TkQd5DFfOaWC9ebtvozTsrH2Vaod3jYg+vrOeREzIXxBexLz9+rS2DNtjn7+RPUiZhgli0SghgBX6RJRNea0KA==}
    engines: {node: '>=18'}
    hasBin: true

  yoga-layout@1.8.0:
    resolution: {integrity: sha512-Xqof3YPcXolKvlYK+bLyiuQ2MhiJ0C+BRSJ9yqJh0cLjnAubzF1crGyozVThJQNtG00HS/cVh6lXG6cJCQASTQ==}

  yoga-layout@1.9.3:
    resolution: {integrity: sha512-DFN0q9IGk/MOkv5/YQurbjWaE2OAzWzM5nKnWFTiJoQEo/7OZ07wtOXuUbZlnSxbwqBhtGc4x2PD4KqBXoVvDg==}

  yoga-layout@2.0.1:
    resolution: {integrity: sha512-tT/oChyDXelLo2A+UVnlW9GU7CsvFMaEnd9kVFsaiCQonFAXd3xrHhkLYu+suwwosrAEQ746xBU+HvYtm1Zs2Q==}

  zimmerframe@1.1.5:
    resolution: {integrity: sha512-msJxIvYDYcoNL+PJsu+7qmpDWsYmAxTY+2TNYXXF0hzBzBk0BMecOqDOG/EckUoKCuKwObfbugIl8QpqHDXeFA==}

  zod@4.0.17:
    resolution: {integrity: sha512-1PHjlYRevNxxdy2JZ8JcNAw7rX8V9P1AKkP+x/xZfxB0K5FYfuV+Ug6P/6NVSR2jHQ+FzDDoDHS04nYUsOIyLQ==}

  zod@4.1.13:
    resolution: {integrity: sha512-AvvthqfqrAhNH9dnfmrfKzX5upOdjUVJYFqNSlkmGf64gRaTzlPwz99IHYnVs28qYAybvAlBV+H7pn0saFY4Ig==}

  zod@4.2.1:
    resolution: {integrity: sha512-0wZ1IRqGGhMP76gLqz8EyfBXKk0J2qo2+H3fi4mcUP/KtTocoX08nmIAHl1Z2kJIZbZee8KOpBCSNPRgauucjw==}

snapshots:

  '@autorest/powershell@3.0.427': {}

  '@autorest/powershell@3.0.484': {}

  '@autorest/powershell@4.0.654': {}

  '@autorest/powershell@4.0.758': {}

  '@babel/helper-string-parser@7.29.20': {}

  '@babel/helper-validator-identifier@7.29.20': {}

  '@babel/parser@7.29.21':
    dependencies:
      '@babel/types': 7.29.22

  '@babel/types@7.29.22':
    dependencies:
      '@babel/helper-string-parser': 7.29.20
      '@babel/helper-validator-identifier': 7.29.20

  '@capacitor/android@5.7.8': {}

  '@capacitor/android@6.2.2': {}

  '@capacitor/android@7.6.10': {}

  '@cdktf/hcl2json@0.21.0':
    dependencies:
      fs-extra: 11.3.0

  '@jridgewell/gen-mapping@0.3.13':
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0
      '@jridgewell/trace-mapping': 0.3.31

  '@jridgewell/remapping@2.3.5':
    dependencies:
      '@jridgewell/gen-mapping': 0.3.13
      '@jridgewell/trace-mapping': 0.3.31

  '@jridgewell/resolve-uri@3.1.3': {}

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@jridgewell/trace-mapping@0.3.31':
    dependencies:
      '@jridgewell/resolve-uri': 3.1.3
      '@jridgewell/sourcemap-codec': 1.6.0

  '@parcel/watcher-android-arm64@2.6.0':
    optional: true

  '@parcel/watcher-darwin-arm64@2.6.0':
    optional: true

  '@parcel/watcher-darwin-x64@2.6.0':
    optional: true

  '@parcel/watcher-freebsd-x64@2.6.0':
    optional: true

  '@parcel/watcher-linux-arm-glibc@2.6.0':
    optional: true

  '@parcel/watcher-linux-arm-musl@2.6.0':
    optional: true

  '@parcel/watcher-linux-arm64-glibc@2.6.0':
    optional: true

  '@parcel/watcher-linux-arm64-musl@2.6.0':
    optional: true

  '@parcel/watcher-linux-x64-glibc@2.6.0':
    optional: true

  '@parcel/watcher-linux-x64-musl@2.6.0':
    optional: true

  '@parcel/watcher-win32-arm64@2.6.0':
    optional: true

  '@parcel/watcher-win32-x64@2.6.0':
    optional: true

  '@parcel/watcher@2.6.0':
    dependencies:
      detect-libc: 2.1.2
      is-glob: 4.0.3
      node-addon-api: 7.1.1
      picomatch: 4.0.7
    optionalDependencies:
      '@parcel/watcher-android-arm64': 2.6.0
      '@parcel/watcher-darwin-arm64': 2.6.0
      '@parcel/watcher-darwin-x64': 2.6.0
      '@parcel/watcher-freebsd-x64': 2.6.0
      '@parcel/watcher-linux-arm-glibc': 2.6.0
      '@parcel/watcher-linux-arm-musl': 2.6.0
      '@parcel/watcher-linux-arm64-glibc': 2.6.0
      '@parcel/watcher-linux-arm64-musl': 2.6.0
      '@parcel/watcher-linux-x64-glibc': 2.6.0
      '@parcel/watcher-linux-x64-musl': 2.6.0
      '@parcel/watcher-win32-arm64': 2.6.0
      '@parcel/watcher-win32-x64': 2.6.0
    optional: true

  '@readme/oas-examples@5.20.1': {}

  '@readme/oas-examples@6.1.4': {}

  '@readme/oas-examples@7.2.1': {}

  '@ruby/prism@1.9.0': {}

  '@sveltejs/acorn-typescript@1.0.13(acorn@8.19.2)':
    dependencies:
      acorn: 8.19.2

  '@temporalio/core-bridge@1.1.0': {}

  '@temporalio/core-bridge@1.5.2': {}

  '@types/estree@1.0.11': {}

  '@vue/compiler-core@3.5.45':
    dependencies:
      '@babel/parser': 7.29.21
      '@vue/shared': 3.5.45
      entities: 7.0.1
      estree-walker: 2.0.2
      source-map-js: 1.3.0

  '@vue/compiler-dom@3.5.45':
    dependencies:
      '@vue/compiler-core': 3.5.45
      '@vue/shared': 3.5.45

  '@vue/compiler-sfc@3.5.45':
    dependencies:
      '@babel/parser': 7.29.21
      '@vue/compiler-core': 3.5.45
      '@vue/compiler-dom': 3.5.45
      '@vue/compiler-ssr': 3.5.45
      '@vue/shared': 3.5.45
      estree-walker: 2.0.2
      magic-string: 0.30.21
      postcss: 8.5.36
      source-map-js: 1.3.0

  '@vue/compiler-ssr@3.5.45':
    dependencies:
      '@vue/compiler-dom': 3.5.45
      '@vue/shared': 3.5.45

  '@vue/shared@3.5.45': {}

  '@wordpress/block-library@6.0.0': {}

  '@wordpress/block-library@7.0.0': {}

  '@wordpress/block-library@8.0.0': {}

  '@wordpress/e2e-tests@7.29.0': {}

  '@wordpress/e2e-tests@8.24.0': {}

  '@wordpress/e2e-tests@9.21.0': {}

  acorn@8.19.2: {}

  argparse@2.0.1: {}

  aria-query@5.3.1: {}

  axobject-query@4.1.0: {}

  bats@1.11.1: {}

  bats@1.13.0: {}

  bats@1.5.0: {}

  bats@1.7.0: {}

  bats@1.9.0: {}

  bootstrap@3.2.0: {}

  bootstrap@3.4.1: {}

  bootstrap@4.6.2: {}

  bootstrap@5.3.9: {}

  bottleneck@2.11.2: {}

  bottleneck@2.15.3: {}

  bottleneck@2.19.5: {}

  bottleneck@2.4.0: {}

  buefy@0.8.20: {}

  buefy@0.9.29: {}

  buefy@3.0.8: {}

  bull@3.24.0: {}

  bull@4.10.4: {}

  bull@4.16.5: {}

  bull@4.2.1: {}

  carbon-components-svelte@0.103.0: {}

  carbon-components-svelte@0.85.4: {}

  carbon-components-svelte@0.95.2: {}

  chokidar@5.0.0:
    dependencies:
      readdirp: 5.1.1

  clsx@2.1.1: {}

  codemirror@5.48.4: {}

  codemirror@5.56.0: {}

  codemirror@5.65.21: {}

  copy-anything@3.0.5:
    dependencies:
      is-what: 4.1.16

  cordova-android@10.1.2: {}

  cordova-android@11.0.0: {}

  cordova-android@12.0.1: {}

  cordova-android@13.0.0: {}

  cordova-android@14.0.1: {}

  cpu-features@0.0.10: {}

  cpu-features@0.0.4: {}

  cpu-features@0.0.7: {}

  debug@3.2.7:
    dependencies:
      ms: 2.1.3
    optional: true

  detect-libc@2.1.2:
    optional: true

  devalue@6.0.4: {}

  edge-js@10.3.1: {}

  edge-js@19.3.0: {}

  edge-js@23.1.9: {}

  edge-js@26.1.0: {}

  element-ui@2.15.14: {}

  element-ui@2.4.11: {}

  element-ui@2.9.2: {}

  entities@7.0.1: {}

  errno@0.1.8:
    dependencies:
      prr: 1.0.1
    optional: true

  esm-env@1.2.2: {}

  esrap@2.5.2: {}

  estree-walker@2.0.2: {}

  expo-modules-autolinking@1.11.3: {}

  expo-modules-autolinking@2.1.15: {}

  expo-modules-autolinking@3.0.28: {}

  expo-modules-autolinking@55.0.28: {}

  expo-modules-autolinking@56.0.24: {}

  expo-modules-autolinking@57.0.18: {}

  fastify@5.0.0: {}

  fastify@5.1.0: {}

  fastify@5.2.2: {}

  fastify@5.3.3: {}

  frida@16.5.9: {}

  frida@17.18.0: {}

  frida@17.3.2: {}

  fs-extra@11.3.0:
    dependencies:
      graceful-fs: 4.2.12
      jsonfile: 6.2.1
      universalify: 2.0.1

  ghostty-opentui@1.3.11: {}

  ghostty-opentui@1.4.10: {}

  ghostty-opentui@1.5.0: {}

  graceful-fs@4.2.12: {}

  hexo-theme-next@8.14.0: {}

  hexo-theme-next@8.20.0: {}

  hexo-theme-next@8.29.0: {}

  iconv-lite@0.4.25:
    dependencies:
      safer-buffer: 2.1.2
    optional: true

  iconv-lite@0.6.3:
    dependencies:
      safer-buffer: 2.1.2
    optional: true

  immutable@5.2.1: {}

  is-extglob@2.1.1:
    optional: true

  is-glob@4.0.3:
    dependencies:
      is-extglob: 2.1.1
    optional: true

  is-reference@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  is-what@4.1.16: {}

  js-yaml@4.1.1:
    dependencies:
      argparse: 2.0.1

  jsonfile@6.2.1:
    dependencies:
      universalify: 2.0.1
    optionalDependencies:
      graceful-fs: 4.2.12

  kotlin-compiler@2.4.20: {}

  less@4.9.1:
    dependencies:
      copy-anything: 3.0.5
      parse-node-version: 1.0.1
    optionalDependencies:
      errno: 0.1.8
      graceful-fs: 4.2.12
      make-dir: 5.1.0
      mime: 1.6.0
      needle: 3.5.3
      probe-image-size: 7.6.0
      source-map: 0.6.1
    transitivePeerDependencies:
      - supports-color

  locate-character@3.0.0: {}

  lodash.merge@4.6.2:
    optional: true

  luaparse@0.3.1: {}

  magic-string@0.30.21:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  make-dir@5.1.0:
    optional: true

  mime@1.6.0:
    optional: true

  mobx@6.11.0: {}

  mobx@6.12.5: {}

  mobx@6.13.7: {}

  mongoose@9.0.2: {}

  mongoose@9.1.6: {}

  mongoose@9.2.4: {}

  mongoose@9.3.3: {}

  ms@2.1.3:
    optional: true

  nanoid@3.3.20: {}

  nave@2.4.2: {}

  nave@3.2.2: {}

  nave@3.5.6: {}

  needle@2.9.4:
    dependencies:
      debug: 3.2.7
      iconv-lite: 0.4.25
      sax: 1.8.1
    transitivePeerDependencies:
      - supports-color
    optional: true

  needle@3.5.3:
    dependencies:
      iconv-lite: 0.6.3
      sax: 1.8.1
    optional: true

  node-addon-api@7.1.1:
    optional: true

  opencc@1.0.6: {}

  opencc@1.1.8: {}

  opencc@1.3.1: {}

  parse-node-version@1.0.1: {}

  php-parser@3.7.0: {}

  picocolors@1.1.1: {}

  picomatch@4.0.7:
    optional: true

  posix-node@0.10.1: {}

  posix-node@0.12.0: {}

  posix-node@0.8.1: {}

  postcss@8.5.36:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  probe-image-size@7.6.0:
    dependencies:
      lodash.merge: 4.6.2
      needle: 2.9.4
    transitivePeerDependencies:
      - supports-color
    optional: true

  prr@1.0.1:
    optional: true

  react-native-code-push@5.2.2: {}

  react-native-code-push@6.0.0: {}

  react-native-code-push@7.0.5: {}

  react-native-paper@5.12.5: {}

  react-native-paper@5.13.5: {}

  react-native-paper@5.14.5: {}

  react-native-screens@4.18.0: {}

  react-native-screens@4.28.0: {}

  react-native-screens@4.9.2: {}

  react-native-test-app@2.5.35: {}

  react-native-test-app@3.10.22: {}

  react-native-test-app@3.2.16: {}

  react-native-vision-camera@3.2.2: {}

  react-native-vision-camera@3.9.2: {}

  react-native-vision-camera@4.7.3: {}

  readdirp@5.1.1: {}

  reveal.js@3.3.0: {}

  reveal.js@3.9.2: {}

  reveal.js@4.6.1: {}

  reveal.js@5.2.1: {}

  safer-buffer@2.1.2:
    optional: true

  sass@1.108.2:
    dependencies:
      chokidar: 5.0.0
      immutable: 5.2.1
      source-map-js: 1.3.0
    optionalDependencies:
      '@parcel/watcher': 2.6.0

  sax@1.8.1:
    optional: true

  scalameta-parsers@4.14.2: {}

  source-map-js@1.3.0: {}

  source-map@0.6.1:
    optional: true

  svelte-select@3.17.0: {}

  svelte-select@4.4.7: {}

  svelte-select@5.8.3: {}

  svelte-select@6.0.0: {}

  svelte@5.60.1:
    dependencies:
      '@jridgewell/remapping': 2.3.5
      '@jridgewell/sourcemap-codec': 1.6.0
      '@sveltejs/acorn-typescript': 1.0.13(acorn@8.19.2)
      '@types/estree': 1.0.11
      acorn: 8.19.2
      aria-query: 5.3.1
      axobject-query: 4.1.0
      clsx: 2.1.1
      devalue: 6.0.4
      esm-env: 1.2.2
      esrap: 2.5.2
      is-reference: 3.0.3
      locate-character: 3.0.0
      magic-string: 0.30.21
      zimmerframe: 1.1.5
    transitivePeerDependencies:
      - '@typescript-eslint/types'

  tree-sitter@0.20.6: {}

  tree-sitter@0.21.1: {}

  tree-sitter@0.22.4: {}

  tree-sitter@0.25.1: {}

  ttsc@0.12.4: {}

  ttsc@0.16.12: {}

  ttsc@0.18.4: {}

  uikit@3.15.25: {}

  uikit@3.24.2: {}

  uikit@3.6.22: {}

  universalify@2.0.1: {}

  vnu-jar@26.9.27: {}

  yoga-layout@1.8.0: {}

  yoga-layout@1.9.3: {}

  yoga-layout@2.0.1: {}

  zimmerframe@1.1.5: {}

  zod@4.0.17: {}

  zod@4.1.13: {}

  zod@4.2.1: {}
