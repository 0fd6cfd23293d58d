name: Explain the plan

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  explain:
    runs-on: ubuntu-latest
    env:
      WHYDIFF_GIT: ${{ vars.WHYDIFF_GIT }}
      WHYDIFF_PAGE: ${{ vars.WHYDIFF_PAGE }}
    steps:
      - uses: actions/checkout@v4
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - run: cargo install --git "$WHYDIFF_GIT" whydiff

      # For Pulumi: pulumi preview --json > plan.json
      - name: Plan
        run: |
          terraform init -input=false
          terraform plan -input=false -out=plan.tfplan
          terraform show -json plan.tfplan > plan.json

      - name: Explain
        run: |
          whydiff explain plan.json --format html > report.html
          whydiff explain plan.json --format markdown > comment.md
          # The Markdown leaves room for a link of 5,000 characters.
          if link=$(whydiff link plan.json --base "$WHYDIFF_PAGE") && [ "${#link}" -le 5000 ]; then
            printf '\n[Open in whydiff](%s)\n' "$link" >> comment.md
          else
            printf '\nToo large for a link: see the whydiff-report artifact.\n' >> comment.md
          fi

      - uses: actions/upload-artifact@v4
        with:
          name: whydiff-report
          path: report.html

      - name: Comment
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --body-file comment.md
